"""What a Mini App is opened with: its signed initData, and the address that carries it."""

import hashlib
import hmac
import json
import re
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from urllib.parse import parse_qs, quote, urlencode, urlsplit

from . import themes, wire
from .chats import Chat, User

VERSION, PLATFORM = "9.1", "weba"
START_PARAM = re.compile(r"[A-Za-z0-9_-]{0,512}")


def start_param(link: str, bot_username: str) -> str:
    """Read the value of a `startapp` link, which may be empty."""
    parts = urlsplit(link if "://" in link else f"https://{link}")
    values = parse_qs(parts.query, keep_blank_values=True).get("startapp")
    ours = parts.hostname == "t.me" and parts.path.strip("/").lower() == bot_username
    if not ours or not values or not START_PARAM.fullmatch(values[0]):
        raise ValueError(f"{link!r} is not a startapp link of @{bot_username}")
    return values[0]


def user_field(user: User, may_write: bool) -> str:
    fields = wire.user(user) | ({"allows_write_to_pm": True} if may_write else {})
    del fields["is_bot"]
    # Telegram escapes slashes, so a check that serialises the user again gets another hash.
    return _json(fields).replace("/", r"\/")


def button_fields() -> dict[str, str]:
    return {"query_id": secrets.token_urlsafe(18)}


def link_fields(chat: Chat, start_param: str | None) -> dict[str, str]:
    digest = hashlib.sha256(str(chat.id).encode()).digest()
    fields = {
        "chat_instance": str(int.from_bytes(digest[:8], signed=True)),  # It is not the chat's id.
        "chat_type": chat.type if chat.is_group else "sender",
    }
    return fields | {"start_param": start_param} if start_param else fields


def sign(fields: Mapping[str, str], token: str) -> str:
    """Give initData. Only Telegram has the key for `signature`, so ours has just its shape."""
    signature = urlsafe_b64encode(secrets.token_bytes(64)).decode().rstrip("=")
    signed = {**fields, "signature": signature}
    lines = "\n".join(f"{name}={value}" for name, value in sorted(signed.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return _encode(signed | {"hash": hmac.digest(secret, lines.encode(), "sha256").hex()})


def address(app_url: str, init_data: str, start_param: str | None, dark: bool) -> str:
    """Add the launch parameters to an app's address, after any query and fragment that it has."""
    parts = urlsplit(app_url)
    start = _encode({"tgWebAppStartParam": start_param}) if start_param else ""
    launch = _encode(
        {
            "tgWebAppData": init_data,
            "tgWebAppVersion": VERSION,
            "tgWebAppPlatform": PLATFORM,
            "tgWebAppThemeParams": _json(themes.DARK if dark else themes.LIGHT),
        }
    )
    # Telegram's script reads a fragment as a path, a question mark and then the parameters.
    separator = "&" if "=" in parts.fragment or "?" in parts.fragment else "?"
    return parts._replace(
        query="&".join(filter(None, [parts.query, start])),
        fragment=separator.join(filter(None, [parts.fragment, launch])),
    ).geturl()


def _encode(fields: Mapping[str, str]) -> str:
    return urlencode(fields, quote_via=quote)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
