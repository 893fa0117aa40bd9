"""A small process pool for searches and rule trials. In a thread they would hold up every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None  # Started by its first job.

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`job` must be a module's function, and its arguments must pickle."""
        try:
            return await self._run(partial(job, *args, **kwargs))
        except BrokenProcessPool:
            return await self._run(partial(job, *args, **kwargs))  # The worker may have died before the job came.

    async def _run(self, job: Callable[[], T]) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, multiprocessing.get_context("spawn"), _serve_the_bot
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None  # A worker was killed. The next job gets new ones.
            raise

    def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            # Before Python 3.14 there is no public way to stop a job that is running.
            workers = list((pool._processes or {}).values())
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in workers:
                worker.kill()


def _serve_the_bot() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # Taps come first.
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def _die_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
