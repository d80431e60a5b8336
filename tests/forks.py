"""Starts the `unotable` command by forking a process that has its imports and texts loaded.

Loading them takes over a second, which is most of what a command costs in a test.
"""

import asyncio
import atexit
import gc
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

_LONGEST_REQUEST = 2**18


def fork(arguments, cwd, environment, stdout, stderr, prelude=""):
    """Returns the command's process id, and a pipe that gives its exit status when it ends."""
    request = json.dumps([arguments, Path(cwd).absolute(), environment, prelude], default=str)
    read, write = os.pipe()
    socket.send_fds(_server(), [request.encode()], [write, stdout, stderr])
    os.close(write)
    status = os.fdopen(read, "rb", buffering=0)
    return int(status.readline()), status


class Forked:
    """What the tests use of `asyncio.subprocess.Process`. Its stderr goes to its stdout."""

    @classmethod
    async def start(cls, arguments, cwd, environment, prelude):
        process, (read, write) = cls(), os.pipe()
        process.pid, status = await asyncio.to_thread(
            fork, arguments, cwd, environment, write, write, prelude
        )
        os.close(write)
        process.returncode, process.stdout = None, await _stream(os.fdopen(read, "rb"))
        process._ending = asyncio.create_task(process._note_end(await _stream(status)))
        return process

    async def _note_end(self, status):
        self.returncode = int(await status.read())

    async def wait(self):
        await asyncio.shield(self._ending)
        return self.returncode

    async def communicate(self):
        output = await self.stdout.read()
        await self.wait()
        return output, None

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


async def _stream(pipe):
    reader = asyncio.StreamReader()
    protocol = asyncio.StreamReaderProtocol(reader)
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, pipe)
    return reader


@cache
def _server():
    """It ends when this process closes the socket."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        command = (sys.executable, "-m", __name__)
        root = Path(__file__).parents[1]
        server = subprocess.Popen(command, cwd=root, stdin=theirs, stdout=subprocess.DEVNULL)
    atexit.register(server.wait)
    atexit.register(ours.close)
    return ours


def _serve():
    """Returns only in a forked process, which is then set up to run its command."""
    requests = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that no zombies are left
    while True:
        request, pipes, *_ = socket.recv_fds(requests, _LONGEST_REQUEST, 3)
        if not request:
            os._exit(0)
        if os.fork() == 0:
            requests.close()
            _fork_and_report(*pipes)
            return _set_up(*json.loads(request))
        for pipe in pipes:
            os.close(pipe)


def _fork_and_report(status, stdout, stderr):
    """Only a parent can learn an exit status, so the parent stays to pass it on."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    if (pid := os.fork()) == 0:
        os.dup2(stdout, 1)
        os.dup2(stderr, 2)
        os.close(status)
    os.close(stdout)
    os.close(stderr)
    if pid:
        os.write(status, b"%d\n" % pid)
        os.write(status, b"%d\n" % os.waitstatus_to_exitcode(os.wait()[1]))
        os._exit(0)


def _set_up(arguments, cwd, environment, prelude):
    sys.argv = ["unotable", *arguments]
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    exec(prelude, {})


if __name__ == "__main__":
    from tgbot.cli import main
    from tgbot.texts import Texts, languages

    for module in ("tgbot.runtime.app", "tgbot.runtime.demo", "tgbot.doctor.run"):
        import_module(module)
    for language in languages():
        Texts(language, "").has("retired")
    gc.freeze()  # or each fork's first collection would copy every page
    _serve()
    main()
