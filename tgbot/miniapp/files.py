"""The page's files, compressed once and served from memory."""

import gzip
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web
from markupsafe import Markup

from tgbot.texts import Texts, languages

TELEGRAM_WEB = "https://web.telegram.org"

_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
_FOREVER = "public, max-age=31536000, immutable"


class PageFiles:
    def __init__(self, texts: Texts, socket_origin: str, framed_by: list[str]) -> None:
        paths = sorted((files("tgbot.miniapp") / "page").iterdir(), key=lambda path: path.name)
        self._plain = {p.name: p.read_bytes() for p in paths if PurePath(p.name).suffix in _TYPES}
        self.version = sha256(b"".join(self._plain.values())).hexdigest()[:12]
        # As one file, the style sheets compress to two thirds of the size.
        styles = [name for name in self._plain if name.endswith(".css")]
        self._plain["styles.css"] = b"".join([self._plain.pop(name) for name in styles])
        self._plain["index.html"] = self._index(texts).encode()
        self._zipped = {name: gzip.compress(body) for name, body in self._plain.items()}
        policy = [
            "default-src 'none'",
            "script-src 'self'",
            "style-src 'self'",
            "img-src data:",
            f"connect-src 'self' {socket_origin}",  # older Safari does not count it as 'self'
            "base-uri 'none'",
            "form-action 'none'",
            f"frame-ancestors {' '.join(framed_by)}",
        ]
        self._headers = {"X-Content-Type-Options": "nosniff", "Vary": "Accept-Encoding"}
        # A browser heeds these on the document alone, and every file would repeat them.
        self._policies = {
            "Content-Security-Policy": "; ".join(policy),
            "Referrer-Policy": "no-referrer",
        }

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/", self._serve), web.get("/page/{version}/{name}", self._serve)]

    def _index(self, texts: Texts) -> str:
        """It lists every file, so that the browser fetches them all at once."""
        folder = f"page/{self.version}"
        tags = {".css": Markup('<link rel="stylesheet" href="{}/{}">')}
        tags[".js"] = Markup('<link rel="modulepreload" href="{}/{}">')
        links = [
            tags[suffix].format(folder, name)
            for name in self._plain
            if (suffix := PurePath(name).suffix) in tags
        ]
        # The page must be able to say this before it has heard from the server.
        offline = [
            Markup('<span lang="{}">{}</span>').format(
                code, texts.for_language(code).plain("page-offline")
            )
            for code in languages()
        ]
        return Markup(self._plain["index.html"].decode()).format(
            version=self.version, links=Markup("\n").join(links), offline=Markup().join(offline)
        )

    async def _serve(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        if name not in self._plain:
            raise web.HTTPNotFound
        # During an upgrade, a page may ask one worker for another's version.
        is_ours = request.match_info.get("version") == self.version
        headers = self._headers | {"Cache-Control": _FOREVER if is_ours else "no-store"}
        if name == "index.html":
            headers |= self._policies
        body = self._plain[name]
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = self._zipped[name], "gzip"
        kind = _TYPES[PurePath(name).suffix]
        return web.Response(body=body, headers=headers, content_type=kind, charset="utf-8")
