"""The bundled pack, and small packs that extend it."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from printkit.resources import CONTENT
from tests.packs import content_of, extending
from tests.pages import Printed

SECRET = (CONTENT / "yonkers/secrets/sealed-orders.yaml").read_text("utf-8")


@dataclass
class Built:
    folder: Path
    terminal: str
    printed: Printed

    def pages(self, kind):
        return [
            self.printed.pdf[n]
            for n, page in enumerate(self.printed.manifest)
            if page["kind"] == kind
        ]


@cache
def bundled():
    return content_of("yonkers")


own_pack = partial(extending, "yonkers")
