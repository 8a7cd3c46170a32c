"""Edits a Survivor under a running preview, and follows their card as a browser would."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from operator import itemgetter
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from websocket import create_connection

from benchmarks.packs import crowd, save_survivors, write_pack
from benchmarks.timing import ENVIRONMENT, printkit

State = dict[str, Any]

_SURVIVORS = 8  # as in the main pack
_HAIRSTYLES = ("buzz", "bob", "bald", "crop", "bun", "afro", "messy", "braids")
_WIDTH = 1600  # pixels
_PATIENCE = 120  # seconds


class Editor:
    """Has the first page of cards on screen."""

    def __init__(self, pack: Path, address: str) -> None:
        self._pack, self._address = pack, address.rstrip("/")
        self._browser = build_opener(ProxyHandler({}))
        self._edits = enumerate(cycle(_HAIRSTYLES))
        live = f"ws{self._address.removeprefix('http')}/live"
        self._socket = create_connection(
            live, _PATIENCE, http_no_proxy=["*"], skip_utf8_validation=True
        )
        self._state = self._wait(itemgetter("settled"))
        self._socket.send(json.dumps({"query": "", "on_screen": {_cards(self._state)["id"]: [0]}}))

    def edit(self) -> float:
        """The seconds from saving a new quote and hairstyle to holding the card's new picture."""
        number, hair = next(self._edits)
        first, *others = crowd(_SURVIVORS)
        before, start = _picture(self._state), time.perf_counter()
        save_survivors(self._pack, [{**first, "quote": f"Take {number}.", "hair": hair}, *others])
        changed = self._wait(lambda state: _picture(state) != before)
        self._fetch(f"{_picture(changed)}?width={_WIDTH}")
        taken = time.perf_counter() - start
        # The cover and the miniatures are still being drawn, and would slow what is timed next.
        self._state = changed if changed["settled"] else self._wait(itemgetter("settled"))
        return taken

    def _fetch(self, path: str) -> None:
        with self._browser.open(self._address + path, timeout=_PATIENCE) as response:
            response.read()

    def _wait(self, condition: Callable[[State], bool]) -> State:
        """The next state that meets the condition."""
        while message := self._socket.recv():
            state: State = json.loads(message)
            if state["problems"]:
                raise SystemExit(f"The preview found problems: {state['problems']}")
            if condition(state):
                return state
        raise SystemExit("The preview stopped.")


@contextmanager
def editing(folder: Path) -> Iterator[Editor]:
    pack = write_pack(folder, crowd(_SURVIVORS))
    command = printkit("preview", pack, "--port", "0", "--no-open")
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield Editor(pack, address=server.stdout.readline().split()[-1])
        finally:
            server.terminate()


def _cards(state: State) -> State:
    sheets: list[State] = state["sheets"]
    return next(sheet for sheet in sheets if sheet["id"].startswith("card."))


def _picture(state: State) -> str:
    return str(_cards(state)["pages"][0]["picture"])
