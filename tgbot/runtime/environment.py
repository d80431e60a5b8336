"""What an operator can set, in the environment or a `.env` file."""

import hmac
import re
import socket
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Self

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from tgbot.chat.outgoing.flood_budget import Sharing


def _default_database() -> str:
    return f"sqlite:///{user_data_path('unotable', appauthor=False) / 'unotable.db'}"


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.strip("[]")).is_loopback
    return host == "localhost"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="UNOTABLE_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="TELEGRAM_BOT_TOKEN")
    database_url: str = Field(default_factory=_default_database, repr=False)
    api_url: HttpUrl = HttpUrl("https://api.telegram.org")
    rules_dir: Path | None = None
    ephemeral_budget: Sharing = "auto"
    sends_per_second: int = Field(default=30, ge=1)

    webhook_url: HttpUrl | None = None
    webhook_secret: SecretStr | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: int = Field(default=8080, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    health_port: int | None = Field(default=None, ge=1, le=65535)

    app_url: HttpUrl | None = None
    app_host: str = "127.0.0.1"
    app_port: int = Field(default=8090, ge=1, le=65535)

    @field_validator("app_url")
    @classmethod
    def _as_telegram_opens(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url is None:
            return None
        if url.scheme != "https" and not _is_loopback(url.host or ""):
            raise ValueError("Telegram opens only https:// addresses")
        if any(part is not None for part in (url.query, url.fragment, url.username, url.password)):
            raise ValueError("leave out everything but the host, the port and the path")
        return HttpUrl(f"{str(url).rstrip('/')}/")  # the page's files are found relative to it

    @field_validator("app_port")
    @classmethod
    def _not_shared(cls, port: int, info: ValidationInfo) -> int:
        given = info.data
        for other, switch in (("webhook", "webhook_url"), ("health", "health_port")):
            both_on = given.get("app_url") and given.get(switch)
            theirs = (given.get(f"{other}_host"), given.get(f"{other}_port"))
            if both_on and theirs == (given.get("app_host"), port):
                raise ValueError(f"{port} is also UNOTABLE_{other.upper()}_PORT. Choose another")
        return port

    @field_validator("webhook_secret")
    @classmethod
    def _as_telegram_allows(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
            raise ValueError("use 1 to 256 of A-Z, a-z, 0-9, _ and -")
        return secret

    def secret_for_webhook(self) -> str:
        """Unless one is set it comes from the token, so that every worker has the same."""
        if self.webhook_secret:
            return self.webhook_secret.get_secret_value()
        assert self.token
        return hmac.new(self.token.get_secret_value().encode(), b"webhook", "sha256").hexdigest()

    def with_local_app(self) -> Self:
        """With the Mini App on a free port of this machine."""
        with socket.create_server((self.app_host, 0)) as probe:
            port = probe.getsockname()[1]
        url = HttpUrl(f"http://{self.app_host}:{port}/")
        return self.model_copy(update={"app_url": url, "app_port": port})

    @classmethod
    def only(cls, token: str, api_url: str, database: Path) -> Self:
        """Settings that take nothing from the environment, so a demo never touches real data."""
        return cls.model_construct(
            token=SecretStr(token), api_url=HttpUrl(api_url), database_url=f"sqlite:///{database}"
        )
