"""The one thread that uses the database, and its replacement when work on it hangs."""

import asyncio
import ctypes
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Any, TypeVar

from tgbot.store.errors import StoreError

T = TypeVar("T")

Job = tuple[Callable[[], Any], Future[Any]]

_CHECK_SECONDS = 0.25


class Hung(StoreError):
    """The work ran past its time limit, and none of it was committed."""

    def __init__(self, where: str = "") -> None:
        super().__init__("a transaction ran past its time limit")
        self.add_note(where)


def call_for_future(work: Callable[[], T]) -> T:
    """A future that is given StopIteration never completes, and SystemExit ends the event loop."""
    try:
        return work()
    except BaseException as error:
        if isinstance(error, StopIteration) or not isinstance(error, Exception):
            raise RuntimeError(f"the work raised {type(error).__name__}") from error
        raise


class StoreThread:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._lock = threading.Lock()  # so that work is either given up on or committed
        self._current: Future[Any] = Future()
        self._limited: Callable[[], None] | None = None  # what undoes the work that is running
        self._start(lambda: None)

    async def call(self, work: Callable[[], T]) -> T:
        future: Future[T] = Future()
        self._jobs.put((work, future))
        return await asyncio.wrap_future(future)

    def stop(self) -> None:
        self._jobs.put(None)

    @contextmanager
    def time_limit(self, undo: Callable[[], None]) -> Iterator[None]:
        """If the block hangs, the thread's replacement calls `undo` before anything else."""
        self._limited = undo
        try:
            yield
        finally:
            with self._lock:
                if threading.current_thread() is not self._thread:
                    raise Hung
                self._limited = None

    async def watch(self, seconds: float) -> None:
        """Enforce the time limit. It counts checks, so a machine that slept blames no work."""
        watched, checks = None, 0
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            with self._lock:
                checks = checks + 1 if self._current is watched else 0
                watched = self._current
                if self._limited and checks * _CHECK_SECONDS >= seconds:
                    self._replace(self._limited)

    def _replace(self, undo: Callable[[], None]) -> None:
        hung_id, self._limited = self._thread.ident or 0, None
        where = "".join(traceback.format_stack(sys._current_frames()[hung_id]))
        self._current.set_exception(Hung(f"It was here:\n{where}"))
        # A thread cannot be killed, but this ends a loop in Python, which would slow the rest.
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(hung_id), ctypes.py_object(Hung))
        self._start(undo)

    def _start(self, first: Callable[[], None]) -> None:
        self._thread = threading.Thread(target=self._serve, args=[first], name="store", daemon=True)
        self._thread.start()

    def _serve(self, first: Callable[[], None]) -> None:
        first()
        while job := self._jobs.get():
            work, future = job
            if not future.set_running_or_notify_cancel():
                continue
            self._current = future
            try:
                future.set_result(call_for_future(work))
            except Exception as error:
                if threading.current_thread() is not self._thread:
                    return
                future.set_exception(error)
