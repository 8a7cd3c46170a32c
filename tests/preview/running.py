"""Runs a real preview on a free loopback port, and follows it as a browser would."""

import json
import os
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from websocket import create_connection

PATIENCE = 150  # seconds; only a failing test waits so long

MEG = """\
name: Meg
concept: Unflappable Teacher
fa: 4
nfa: 7
main_weapon: Uzi
goal: Find out whether the school bus got through.
quote: Single file, please.
"""


def save(file, data):
    """As careful editors do: to a spare file, which is then renamed."""
    file.parent.mkdir(parents=True, exist_ok=True)
    spare = file.with_name(f"{file.name}.tmp")
    spare.write_bytes(data.encode() if isinstance(data, str) else data)
    spare.replace(file)


class Follower:
    """A tab with no browser round it."""

    def __init__(self, preview, query):
        address = f"ws://127.0.0.1:{preview.port}/live?{query}"
        self._socket = create_connection(
            address, PATIENCE, http_no_proxy=["*"], skip_utf8_validation=True
        )
        self._query = query
        self.state = json.loads(self._socket.recv())

    def look_at(self, sheet_id):
        self._socket.send(json.dumps({"query": self._query, "on_screen": {sheet_id: [0]}}))

    def until(self, condition):
        """What `condition` makes of the first state, from the last one seen, that meets it."""
        while not (result := condition(self.state)):
            self.state = json.loads(self._socket.recv())
        return result

    def close(self):
        self._socket.shutdown()


class Preview:
    def __init__(self, process):
        self.process = process
        line = process.stdout.readline()
        assert "http://" in line, line + process.stdout.read()
        self.address = line.split()[-1]
        self.origin = self.address.rstrip("/")
        self.port = urlsplit(self.address).port

    def open(self, path, method="GET", body=None, headers=()):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path, body, {"Connection": "close", **dict(headers)})
        return connection.getresponse()

    def get(self, path):
        with self.open(path) as response:
            assert response.status == 200, response.read()
            return response.read()

    def put(self, path, value):
        with self.open(path, "PUT", json.dumps(value), {"Origin": self.origin}) as response:
            return response.status

    def follow(self, query=""):
        return closing(Follower(self, query))

    def interrupt(self):
        """Ctrl-C reaches every process in the terminal's group. Returns what they then print."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.communicate(timeout=PATIENCE)[0]


@contextmanager
def previewing(pack, *arguments, port=0):
    command = [sys.executable, "-m", "printkit", "preview", pack, "--port", str(port), *arguments]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        # A shell ignores Ctrl-C on behalf of its background jobs.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield Preview(process)
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def sheet_of(state, kind):
    return next((sheet for sheet in state["sheets"] if sheet["id"].startswith(f"{kind}.")), None)
