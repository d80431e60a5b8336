"""What an operator can set, in the environment or a `.env` file."""

import hmac
import re
from pathlib import Path
from typing import Self

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from tgbot.chat.outgoing.flood_budget import Sharing


def _default_database() -> str:
    return f"sqlite:///{user_data_path('unotable', appauthor=False) / 'unotable.db'}"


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

    @classmethod
    def only(cls, token: str, api_url: str, database: Path) -> Self:
        """Settings that take nothing from the environment, so a demo never touches real data."""
        return cls.model_construct(
            token=SecretStr(token), api_url=HttpUrl(api_url), database_url=f"sqlite:///{database}"
        )
