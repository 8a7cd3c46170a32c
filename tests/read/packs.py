"""A small made-up game, and ways to write packs for it."""

import io
from enum import StrEnum
from textwrap import dedent
from typing import Annotated, Literal

import openpyxl
from pydantic import BaseModel, Field

from printkit.dice import DiceOrDash
from printkit.fields import Line, Name, Paragraph, Typed
from printkit.problems import Problems
from printkit.validate.files import Picture
from printkit.validate.models import Item, Model
from printkit.validate.opening import open_pack
from printkit.validate.prose import MAX_LENGTH


class Slot(StrEnum):
    HAND = "hand"
    MAIN = "main"


class Look(BaseModel, frozen=True):
    hair: Literal["bob", "buzz-cut"] | None = None
    hair_colour: Name | None = None
    extras: tuple[Literal["scarf", "watch"], ...] = ()


class Deed(Model):
    title: Line
    cost: int = 0


class Hero(Item):
    fa: int = Field(ge=0, le=99)
    nfa: int = 0
    height: float = 1.7
    main_weapon: Name | None = None
    slot: Slot = Slot.HAND
    close: DiceOrDash = None
    about: Paragraph = ""
    portrait: Picture | None = None
    look: Look = Look()
    deeds: tuple[Deed, ...] = ()


class Rule(Item):
    text: Annotated[str, Typed(MAX_LENGTH, multiline=True)]


def write(folder, files):
    """Makes a pack of `files`, which maps each path to its text or bytes."""
    for name, content in ({"pack.yaml": ""} | files).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
    return folder


def load(folder, files=None, kind="heroes", model=Hero):
    """The catalogue of `kind`, and every problem as it is printed."""
    if files is not None:
        write(folder, files)
    problems = Problems()
    pack = open_pack(str(folder), problems)
    pack.check_layout(["heroes", "rules"], problems)
    catalogue = pack.items(kind, model, problems)
    return catalogue, [str(problem) for problem in problems]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
