import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from printkit import processes
from printkit.problems import UsageError
from printkit.processes import LimitError, Worker, WorkerBugError

# The first result leaves one worker idle, while the other never finishes.
STALLED = """
import multiprocessing, sys, time
from functools import partial
from printkit.draw.workers import Task, Workers
from printkit.problems import Problems

class Announcer:
    def expect(self, steps): pass
    def finished(self, step): print(step, flush=True)

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    try:
        with Workers(Problems(), Announcer()) as workers:
            workers.map([Task(partial(time.sleep, seconds)) for seconds in (0.5, 600)])
    except KeyboardInterrupt:
        pass
"""


@pytest.fixture
def worker():
    worker = Worker()
    worker.start()
    yield worker
    worker.stop()
    worker.join()


def test_a_worker_outlasts_a_bug_and_is_replaced_after_a_crash(worker):
    first = worker.submit(os.getpid).result()
    with pytest.raises(WorkerBugError, match=r"(?s)ValueError.*Traceback"):
        worker.submit(partial(int, "x")).result()
    assert worker.submit(os.getpid).result() == first
    with pytest.raises(UsageError, match="ended before its work was done"):
        worker.submit(partial(os._exit, 1)).result()
    assert worker.submit(os.getpid).result() != first


@pytest.mark.parametrize(
    ("limit", "value", "program", "excess"),
    [
        ("MAX_SECONDS", 0.2, "sum(range(10**12))", "0.2 seconds"),  # one call into C
        ("MAX_MEMORY", 20_000_000, "x = b'x' * 50_000_000\nwhile True: pass", "20 MB"),
    ],
)
def test_a_limited_job_is_stopped(worker, monkeypatch, limit, value, program, excess):
    monkeypatch.setattr(processes, limit, value)
    with pytest.raises(LimitError, match=excess):
        worker.submit(partial(exec, program, {}), limited=True).result()
    assert worker.submit(partial(abs, -1), limited=True).result() == 1


@pytest.mark.skipif(os.name != "posix", reason="Needs process groups.")
@pytest.mark.parametrize(
    ("ending", "start_method"), [("ctrl-c", "fork"), ("kill", "fork"), ("kill", "spawn")]
)
def test_every_worker_ends_with_the_build_in_silence(tmp_path, ending, start_method):
    (tmp_path / "stalled.py").write_text(STALLED)
    process = subprocess.Popen(
        [sys.executable, tmp_path / "stalled.py", start_method],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    process.stdout.readline()
    if ending == "kill":
        process.kill()
    else:
        os.killpg(process.pid, signal.SIGINT)
    # The output ends only when the workers, which share it, have ended too.
    assert process.communicate(timeout=60) == (b"", b"")


@pytest.mark.parametrize(("asked", "cores"), [("1", 1), ("0", 1), ("default", 6), ("", 6)])
def test_python_cpu_count_limits_the_cores(monkeypatch, asked, cores):
    monkeypatch.setattr(os, "cpu_count", lambda: 6)
    monkeypatch.setenv("PYTHON_CPU_COUNT", asked)
    assert processes.usable_cores() == cores
