"""Cheap requests never wait for expensive ones, and no work outlives its client.

Nothing guesses what a request will cost. Each starts at once in a thread, and long work reports its
progress as it goes. That is where it is stopped, or, once it has proved expensive, made to queue
for one of a few lanes. Typst cannot report, so a PDF queues from the start.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from typing import TypeVar

import anyio
from starlette.types import Receive

from wordchains.errors import LimitExceeded
from wordchains.work import Work

SLOW_LANES = 2
MAX_EXPENSIVE = 32  # In a lane or waiting for one. Each holds a thread.
MAX_THREADS = 128
# Of the processor, from the first report, so that indexing a list is not held against a request.
CHEAP_SECONDS = 0.25
MAX_SECONDS = 60
BREATH_SECONDS = 0.003
T = TypeVar("T")


class Lanes:
    def __init__(self) -> None:
        self.running = threading.Semaphore(SLOW_LANES)
        self.admitted = threading.Semaphore(MAX_EXPENSIVE)
        self._threads = anyio.CapacityLimiter(MAX_THREADS)

    async def run(self, work: Callable[[], T], receive: Receive, is_expensive: bool = False) -> T:
        job = Job(self, is_expensive)

        async def watch() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            job.abandoned = True

        watcher = asyncio.create_task(watch())
        try:
            return await anyio.to_thread.run_sync(job.do, work, limiter=self._threads)
        finally:
            job.abandoned = True  # For when it is the server that stops.
            watcher.cancel()


class Job:
    def __init__(self, lanes: Lanes, is_expensive: bool = False) -> None:
        self.lanes, self.is_expensive, self.abandoned = lanes, is_expensive, False
        self.held: list[threading.Semaphore] = []
        self.first_report: float | None = None
        self.began = self.rested = time.monotonic()

    def do(self, work: Callable[[], T]) -> T:
        try:
            self.require_client()
            if self.is_expensive:
                self.take_a_lane()
            with Work(progress=self.pace):
                return work()
        finally:
            for semaphore in self.held:
                semaphore.release()

    def pace(self, done: int, total: int) -> None:
        self.require_client()
        self.first_report = self.first_report or time.thread_time()
        if not self.held and time.thread_time() - self.first_report > CHEAP_SECONDS:
            self.take_a_lane()
        if (now := time.monotonic()) - self.began > MAX_SECONDS:
            raise LimitExceeded(f"This takes over {MAX_SECONDS} seconds. Use the command line.")
        if now - self.rested > 5 * BREATH_SECONDS:  # The kernel holds the GIL, so let others in.
            time.sleep(BREATH_SECONDS)
            self.rested = time.monotonic()

    def take_a_lane(self) -> None:
        if not self.lanes.admitted.acquire(blocking=False):
            raise LimitExceeded("The server has too many long requests. Try again in a minute.")
        self.held.append(self.lanes.admitted)
        while not self.lanes.running.acquire(timeout=0.05):
            self.require_client()
        self.held.append(self.lanes.running)
        self.began = time.monotonic()

    def require_client(self) -> None:
        if self.abandoned:
            raise LimitExceeded("The request was abandoned.")
