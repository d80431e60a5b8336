"""What an operator can set, in the environment or a `.env` file."""

from pathlib import Path
from typing import Self

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from tgbot.delivery.budget import Sharing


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

    @classmethod
    def only(cls, token: str, api_url: str, database: Path) -> Self:
        """Settings that take nothing from the environment, so a demo never touches real data."""
        return cls.model_construct(
            token=SecretStr(token), api_url=HttpUrl(api_url), database_url=f"sqlite:///{database}"
        )
