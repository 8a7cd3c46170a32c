import os
import signal
import subprocess
import sys

import pytest

# The first result leaves one worker idle, while the other never finishes.
STALLED = """
import time
from printkit.draw.workers import Workers
from printkit.plan.sheets import Sheet
from printkit.problems import Problems

class Announcer:
    def expect(self, steps): pass
    def finished(self, step): print(step, flush=True)

def work(sheet, seconds):
    time.sleep(seconds)

if __name__ == "__main__":
    try:
        with Workers(Problems(), Announcer()) as workers:
            workers.run(work, {Sheet("nap", "Nap", "0", list): nap for nap in (1, 600)})
    except KeyboardInterrupt:
        pass
"""


@pytest.mark.skipif(os.name != "posix", reason="Needs process groups.")
def test_ctrl_c_ends_every_worker_in_silence(tmp_path):
    (tmp_path / "stalled.py").write_text(STALLED)
    process = subprocess.Popen(
        [sys.executable, tmp_path / "stalled.py"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate(timeout=60) == (b"", b"")
