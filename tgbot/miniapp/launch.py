"""Who opened the page, according to the `initData` that Telegram signed."""

import hmac
from urllib.parse import parse_qsl

from pydantic import BaseModel

from tgbot.clock import DAY, SECOND
from tgbot.people.actions import Refusal

OLDEST_LAUNCH = DAY  # a page that stays open reconnects with the same data


class User(BaseModel):
    id: int
    first_name: str
    last_name: str = ""
    language_code: str = ""
    allows_write_to_pm: bool = False


def verify(init_data: str, token: str, now: int) -> User:
    """Raises Refusal."""
    if not init_data:
        raise Refusal("not-in-telegram")
    pairs = sorted(parse_qsl(init_data, keep_blank_values=True))
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Refusal("bad-launch")
    signed = "\n".join(f"{name}={value}" for name, value in pairs if name != "hash")
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.new(secret, signed.encode(), "sha256").hexdigest()
    if not hmac.compare_digest(expected.encode(), fields.get("hash", "").encode()):
        raise Refusal("bad-launch")
    try:
        launched_at = int(fields.get("auth_date", "")) * SECOND
        user = User.model_validate_json(fields.get("user", ""))
    except ValueError:
        raise Refusal("bad-launch") from None
    if now - launched_at > OLDEST_LAUNCH:
        raise Refusal("old-launch")
    return user
