"""Follows docs/add-a-survivor.md as a reader would, for its pictures and for the tests."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from markdown_it import MarkdownIt
from PIL import Image, ImageDraw
from typer.testing import CliRunner

from printkit.cli import app
from printkit.preview.editor.cast import Cast, Draft, Json, Workspace
from printkit.preview.editor.form import form
from printkit.preview.editor.saving import start_pack
from printkit.preview.editor.tasks import save
from printkit.read.chain import find_pack
from scripts.manual import DOCS
from scripts.manual.images import printed, tent_faces
from scripts.manual.spreads import in_rows

PAGE = DOCS / "add-a-survivor.md"

_CARD_PAGES = 4  # for seven Survivors and a blank
_FIRST_ROW = (0.075, 0.443)  # of miniatures, as shares of the page
#: The paragraph above a block that the reader saves.
_FILE = re.compile(r"`(?P<name>[^`]+)`")
#: A row of the table of what the reader puts in the editor's form, and the title of their pack.
_ENTRY = re.compile(r"(?m)^\| (?:Who|Scores & kit|Look) \| (.+) \| (.+) \|$")
_TITLE = "Friday group"


class TutorialError(Exception):
    """printkit did not do as the page says."""


def follow(folder: Path, page: str) -> Iterator[bytes]:
    """Runs each command and saves each file, starting in `folder`. Yields each PDF built."""
    tokens = MarkdownIt().parse(page)
    blocks = [
        (token, tokens[max(n - 2, 0)].content) for n, token in enumerate(tokens) if token.info
    ]
    shown = [after.content if after.info == "text" else None for after, _ in blocks[1:]]
    with chdir(folder):
        for (block, above), output in zip(blocks, [*shown, None], strict=True):
            if block.info == "sh":
                for command in block.content.splitlines():
                    yield from _run(command, output)
                if block.content.strip() == "printkit preview":
                    _fill_in_and_save(form_entries(page))
            elif block.info != "text":
                _save(above, block.content)


def form_entries(page: str) -> dict[str, str]:
    """What the page tells the reader to put in each field of the editor."""
    return dict(_ENTRY.findall(page))


def _run(command: str, output: str | None) -> Iterator[bytes]:
    """The command must print `output`, if the page shows any, and otherwise succeed."""
    program, *arguments = shlex.split(command)
    if program == "cd":
        os.chdir(*arguments)
        return
    if arguments == ["preview"]:
        _start_and_stop_preview()
        return
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    as_promised = output in result.stdout if output else result.exit_code == 0
    if program != "printkit" or not as_promised or ": warning: " in result.stdout:
        raise TutorialError(f"{command}\n{result.output}")
    if built := re.match(r"Wrote (.+\.pdf)", result.stdout):
        yield Path(built[1]).read_bytes()


def _start_and_stop_preview() -> None:
    command = [sys.executable, "-m", "printkit", "preview", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        greeting = next(iter(server.stdout or ()), "")
        server.terminate()
        server.communicate()
    if "http://" not in greeting:
        raise TutorialError(f"printkit preview\n{greeting}")


def _fill_in_and_save(entries: dict[str, str]) -> None:
    """Does what the editor's page asks of the server, starting from the bundled pack."""
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary).resolve()
        bundled = Cast(Workspace(find_pack(None), scratch, 0))
        opened = form(bundled, "", "")
        values = opened["values"]
        for field in opened["fields"]:
            if typed := entries.pop(field["title"], None):
                options = {str(option["value"]): option for option in field["options"]}
                chosen: Json = options[typed] if options else {"value": typed, "sets": {}}
                values |= {field["key"]: chosen["value"], **chosen["sets"]}
        parts = {part["title"]: part["key"] for part in opened["parts"]}
        values["look"] = {parts[title]: typed for title, typed in entries.items()}
        own = Cast(Workspace(start_pack(bundled, _TITLE), scratch, 0))
        if "file" not in (outcome := save(own, Draft(values=values))):
            raise TutorialError(f"The form was not saved: {outcome}")


def _save(caption: str, text: str) -> None:
    named = _FILE.fullmatch(caption)
    if not named:
        raise TutorialError(f"No file is named above this block:\n{text}")
    path = Path(named["name"])
    path.write_text(text, "utf-8")
    for photo in re.findall(r"\w+\.jpg", text):
        _stand_in().save(path.with_name(photo))


def _stand_in() -> Image.Image:
    """A head and shoulders, in place of the reader's own photo."""
    photo = Image.new("RGB", (900, 1200), "#cfdde6")
    for oval in ((260, 230, 640, 690), (70, 740, 830, 1700)):
        ImageDraw.Draw(photo).ellipse(oval, "#6f8796")
    return photo


def pictures() -> Iterator[tuple[str, Image.Image]]:
    with TemporaryDirectory() as folder:
        (table,) = map(pdfium.PdfDocument, follow(Path(folder), PAGE.read_text("utf-8")))
    fronts = [face for n in range(_CARD_PAGES) for face in tent_faces(table[n])[::2]]
    minis = next(page for page in table if page.get_height() > page.get_width())
    yield "tutorial/table.png", in_rows([fronts[:4], fronts[4:], [_first_row(minis)]], 1120)


def _first_row(minis: pdfium.PdfPage) -> Image.Image:
    image = printed(minis, 1400)
    top, bottom = (round(image.height * share) for share in _FIRST_ROW)
    return image.crop((0, top, image.width, bottom))
