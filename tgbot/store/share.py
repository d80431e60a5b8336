"""A share of the store for work that can come by the thousand."""

import asyncio
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from tgbot.store.database import Store, Tx

P = ParamSpec("P")
T = TypeVar("T")


class Share:
    """Only a few of its transactions queue for the store at once, so other work never waits long.

    They run in the order in which they came.
    """

    def __init__(self, store: Store, at_once: int = 4) -> None:
        self._store, self._places = store, asyncio.Semaphore(at_once)

    async def run(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kw: P.kwargs) -> T:
        async with self._places:
            return await self._store.run(work, *args, **kw)
