"""One process that runs a job at a time.

The event loop itself sends the job and reads the result over a socket. A pool's threads would cost the bot's own
process several times as much for each of the many short jobs at Mao.
"""

import asyncio
import gc
import multiprocessing
import os
import pickle
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

T = TypeVar("T")

_LENGTH_BYTES = 8


class WorkerDied(Exception):
    pass


class WorkerProcess:
    """The process is started by the first job, and by the first after it has died or was killed."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, socket.socket] | None = None

    def schedule(self, function: Callable[..., T], args: tuple[Any, ...], timeout: float) -> asyncio.Future[T]:
        """If the job is cancelled, or raises `TimeoutError` because it took too long, the process is killed."""
        return asyncio.create_task(self._run(pickle.dumps((function, args)), timeout))

    def stop(self) -> None:
        if self._running:
            (process, line), self._running = self._running, None
            line.close()
            process.kill()  # It has nothing to save.
            process.join()

    async def _run(self, job: bytes, seconds: float) -> Any:
        _, line = self._running = self._running or _start()
        try:
            async with asyncio.timeout(seconds):
                await asyncio.get_running_loop().sock_sendall(line, _framed(job))
                outcome = await _receive(line)
        except BaseException as error:
            self.stop()
            if isinstance(error, ConnectionError):
                raise WorkerDied from None
            raise
        result, failure = pickle.loads(outcome)
        if failure:
            raise failure
        return result


def _framed(data: bytes) -> bytes:
    return len(data).to_bytes(_LENGTH_BYTES) + data


async def _receive(line: socket.socket) -> bytearray:
    data = bytearray()
    while len(data) < _LENGTH_BYTES + int.from_bytes(data[:_LENGTH_BYTES]):
        if not (more := await asyncio.get_running_loop().sock_recv(line, 2**16)):
            raise ConnectionResetError
        data += more
    return data[_LENGTH_BYTES:]


def _start() -> tuple[BaseProcess, socket.socket]:
    ours, theirs = socket.socketpair()
    with theirs:
        process = multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
    ours.setblocking(False)
    return process, ours


def _serve(line: socket.socket) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the workers too, but it is the bot that ends them.
    if hasattr(os, "nice"):
        os.nice(5)  # Taps come first.
    gc.set_threshold(20_000)  # Its grammars and memories are many objects, and make few cycles.
    threading.Thread(target=_die_with_the_bot, daemon=True).start()
    with suppress(ConnectionError), line.makefile("rb") as jobs:
        while length := int.from_bytes(jobs.read(_LENGTH_BYTES)):
            line.sendall(_framed(_outcome(jobs.read(length))))


def _outcome(job: bytes) -> bytes:
    try:
        function, args = pickle.loads(job)
        return pickle.dumps((function(*args), None))
    except Exception as error:
        with suppress(Exception):
            return pickle.dumps((None, error))
        return pickle.dumps((None, RuntimeError(type(error).__name__)))  # A crash would print its message.


def _die_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
