import asyncio
import os

import pytest

from printkit.preview.worker import Worker, WorkerError


def test_a_worker_outlasts_a_bug_and_is_replaced_after_a_crash():
    async def work(worker):
        first = await worker.call(os.getpid)
        with pytest.raises(WorkerError, match="ValueError"):
            await worker.call(int, "x")
        assert await worker.call(os.getpid) == first
        with pytest.raises(WorkerError, match="died"):
            await worker.call(os._exit, 1)
        assert await worker.call(os.getpid) != first

    worker = Worker()
    try:
        asyncio.run(work(worker))
    finally:
        worker.stop()
