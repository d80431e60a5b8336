"""Everything that a player reads comes from config/locales, through `Texts`."""

from collections.abc import Collection
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message, Resource
from markupsafe import Markup, escape

from tgbot.app_links import AppLinks

DEFAULT_LANGUAGE = "en"


class Texts:
    """The texts of one language. Any of them may use `$bot`, the bot's username."""

    def __init__(
        self, language: str, bot: str, apps_agree: bool = True, links: AppLinks | None = None
    ) -> None:
        self.language = language
        self.bot = bot
        self.links = links  # None if the Mini App is off
        self.apps_agree = apps_agree  # what the readers' apps put in words is in this language too

    def for_language(self, language: str, app_languages: Collection[str] = ()) -> "Texts":
        language = language if language in languages() else DEFAULT_LANGUAGE
        apps_agree = all(app in ("", language) for app in app_languages)
        return Texts(language, self.bot, apps_agree, self.links)

    def plain(self, key: str, /, **values: str | int) -> str:
        """For buttons and toasts, which have no markup."""
        return _format(self.language, key, bot=self.bot, **values)

    def html(self, key: str, /, **values: str | int) -> Markup:
        """For messages. Fluent escapes nothing, so values that are not Markup are escaped here."""
        safe = {k: str(escape(v)) if isinstance(v, str) else v for k, v in values.items()}
        return Markup(self.plain(key, **safe))

    def has(self, key: str) -> bool:
        return _bundle(self.language).has_message(key)


@cache
def keys_starting(prefix: str) -> tuple[str, ...]:
    entries = (entry for resource in _resources(DEFAULT_LANGUAGE) for entry in resource.body)
    keys = (entry.id.name for entry in entries if isinstance(entry, Message))
    return tuple(key for key in keys if key.startswith(prefix))


@cache
def languages() -> tuple[str, ...]:
    """One for each folder in config/locales."""
    folders = (files("unotable_config") / "locales").iterdir()
    return tuple(sorted(folder.name for folder in folders if folder.is_dir()))


def app_language(language_code: str | None) -> str:
    """`en` for a Telegram app's `en-GB`. It is empty if the app does not say."""
    return (language_code or "").lower().partition("-")[0]


@lru_cache(maxsize=8192)
def _format(language: str, key: str, /, **values: str | int) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"text {key!r} in {language!r}: {errors[0]}")
    return str(text)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for resource in _resources(language):
        bundle.add_resource(resource)
    return bundle


def _resources(language: str) -> list[Resource]:
    paths = (files("unotable_config") / "locales" / language).iterdir()
    return [FluentResource(path.read_text("utf-8")) for path in paths]
