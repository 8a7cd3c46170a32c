"""Changes a Survivor's look in the preview's editor, as its page would."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.packs import crowd, write_pack
from benchmarks.timing import ENVIRONMENT, printkit

_SURVIVORS = 8  # as in the main pack
_PATIENCE = 120  # seconds


@contextmanager
def dressing(folder: Path) -> Iterator[Callable[[], float]]:
    """Yields a function that times one choice of a new outfit, until its pictures are held."""
    command = printkit("preview", write_pack(folder, crowd(_SURVIVORS)), "--port", "0", "--no-open")
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield _changer(origin=server.stdout.readline().split()[-1].rstrip("/"))
        finally:
            server.terminate()


def _changer(origin: str) -> Callable[[], float]:
    def ask(name: str, body: object = None) -> Any:
        data = json.dumps(body).encode() if body else None
        request = Request(f"{origin}/editor/{name}", data, {"Origin": origin})
        with build_opener(ProxyHandler({})).open(request, timeout=_PATIENCE) as response:
            return json.load(response)

    form = ask(f"form?id={ask('form')['everyone'][0]['id']}")
    draft = {key: form[key] for key in ("id", "version", "values")}
    outfits = iter(next(part["options"] for part in form["parts"] if part["key"] == "top"))
    ask("figure", draft)  # as on opening the page

    def change() -> float:
        draft["values"].setdefault("look", {})["top"] = outfit = next(outfits)
        start = time.perf_counter()
        assert ask("figure", draft)["drawn"]["top"] == outfit
        return time.perf_counter() - start

    return change
