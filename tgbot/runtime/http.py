"""Serving a few HTTP routes on a port."""

from contextlib import AsyncExitStack

from aiohttp import web


class CannotListen(Exception):
    pass


async def listen(stack: AsyncExitStack, app: web.Application, host: str, port: int) -> None:
    """Serve until the stack is closed."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise CannotListen(f"cannot listen on {host}:{port}: {error.strerror}") from error
