"""Headless Firefox, kept off the network. Debian has no geckodriver, so this speaks BiDi to it."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websocket import create_connection

from tests.preview.running import PATIENCE


class Firefox:
    def __init__(self, address):
        self._socket = create_connection(
            f"{address}/session", PATIENCE, suppress_origin=True, http_no_proxy=["*"]
        )
        self._numbers = count(1)
        self.call("session.new", capabilities={})
        self._context = self.call("browsingContext.getTree")["contexts"][0]["context"]

    def call(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv())).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def get(self, url):
        self.call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        reply = self.call(
            "script.evaluate",
            expression=expression,
            target={"context": self._context},
            awaitPromise=False,
            userActivation=True,
        )
        assert reply["type"] == "success", reply
        return reply["result"].get("value")


@contextmanager
def firefox(profile, downloads):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "This test needs Firefox. `make test` installs it."
    preferences = {
        "browser.download.dir": str(downloads),
        "browser.download.folderList": 2,
        "browser.download.alwaysOpenPanel": False,
        "browser.newtab.preload": False,
        "browser.newtabpage.enabled": False,
        "browser.startup.page": 0,
        "dom.ipc.processCount": 1,
        "dom.ipc.processPrelaunch.enabled": False,
        "fission.autostart": False,
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "pdfjs.disabled": True,
        "ui.prefersReducedMotion": 1,
    }
    profile.mkdir()
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    command += ["--window-size", "1000,640"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            greeting = next(line for line in process.stderr if "BiDi listening" in line)
            yield Firefox(greeting.split()[-1])
        finally:
            process.terminate()
