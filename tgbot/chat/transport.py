"""python-telegram-bot over aiohttp, which costs a fraction of the default transport's CPU."""

from typing import Any
from urllib.request import getproxies

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

TIMEOUT = 30.0  # Telegram sits out a flood wait of up to 8 s before it answers
_CONNECT_SECONDS = 5
_MOST_CONNECTIONS = 400  # so that a few chats whose calls hang leave plenty for the others


class Transport(BaseRequest):
    """TimedOut means that a call got no answer, and so may have taken effect."""

    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        if not self._session:
            connector = aiohttp.TCPConnector(limit=_MOST_CONNECTIONS)
            # Without a proxy, looking for one before each call would add a fifth to a move's CPU.
            self._session = aiohttp.ClientSession(connector=connector, trust_env=bool(getproxies()))

    async def shutdown(self) -> None:
        if session := self._session:
            self._session = None
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session
        seconds = read_timeout if isinstance(read_timeout, int | float) else TIMEOUT
        try:
            async with self._session.request(
                method,
                url,
                data=_form(request_data) if request_data else None,
                timeout=aiohttp.ClientTimeout(total=seconds, connect=_CONNECT_SECONDS),
            ) as response:
                return response.status, await response.read()
        # aiohttp's errors may quote the URL, and so the token.
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise NetworkError(type(error).__name__) from None
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise TimedOut(type(error).__name__) from None


def _form(request: RequestData) -> aiohttp.FormData | aiohttp.Payload:
    if not request.contains_files:
        # yarl quotes in C, and FormData byte by byte.
        query = URL.build(query=request.json_parameters).raw_query_string
        return aiohttp.BytesPayload(
            query.encode(), content_type="application/x-www-form-urlencoded"
        )
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (filename, data, content_type) in request.multipart_data.items():
        form.add_field(field, data, filename=filename, content_type=content_type)
    return form
