"""Finds what this machine has, and lacks, for building packs."""

import platform
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from printkit.bind.output import check_writable
from printkit.draw.worker_tasks import draw
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import ContentError, UsageError
from printkit.read.chain import bundled_packs
from printkit.resources import CONTENT
from printkit.theme import Theme

_REINSTALL = "Install printkit again."


@dataclass(frozen=True)
class Finding:
    subject: str
    detail: str
    ok: bool = True
    essential: bool = True


def check_machine() -> Iterator[Finding]:
    yield Finding("Python", f"{platform.python_version()} on {platform.system()}")
    yield _tried("Packs", _bundled_packs)
    yield _tried("This folder", _writable_folder, essential=False)
    yield (pango := _tried("Pango", _pango))
    if pango.ok:
        yield _tried("Trial page", _trial_page)


def _tried(subject: str, probe: Callable[[], str], *, essential: bool = True) -> Finding:
    try:
        return Finding(subject, probe())
    except UsageError as error:
        return Finding(subject, str(error), ok=False, essential=essential)


def _bundled_packs() -> str:
    if packs := bundled_packs():
        return ", ".join(packs)
    raise UsageError(f"There are none in {CONTENT}. {_REINSTALL}")


def _writable_folder() -> str:
    check_writable(Path.cwd())
    return "can take the output"


def _pango() -> str:
    import_module("printkit.draw.engine")
    return f"found by WeasyPrint {version('weasyprint')}"


def _trial_page() -> str:
    sheet = Sheet("trial", "Trial", "0", lambda settings: [Page("base.html")])
    try:
        draw(sheet, PageSettings(Options(), Theme(), "Trial"))
    except (ContentError, OSError) as error:
        raise UsageError(f"{error} {_REINSTALL}") from error
    return "drawn with the bundled fonts"
