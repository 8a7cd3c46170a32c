"""The choices behind one build."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from os import PathLike
from typing import Literal, TypedDict

MIN_PLAYERS, MAX_PLAYERS = 1, 8
MIN_SCALE, MAX_SCALE = 15, 54
MAX_OFFSET = 5  # mm


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        """Portrait width and height in millimetres."""
        return (210.0, 297.0) if self is Paper.A4 else (215.9, 279.4)

    @property
    def large_name(self) -> str:
        """Of the paper that is twice its size."""
        return "a3" if self is Paper.A4 else "tabloid"

    @property
    def large_size(self) -> tuple[float, float]:
        width, height = self.size
        return height, 2 * width


class Ink(StrEnum):
    COLOUR = "colour"
    LOW = "low"
    MONO = "mono"

    @classmethod
    def _missing_(cls, value: object) -> "Ink | None":
        return cls.COLOUR if value == "color" else None


class MiniFormat(StrEnum):
    A_FRAME = "a-frame"
    FLAT = "flat"
    STRIPS = "strips"
    TENT = "tent"


class Target(StrEnum):
    """What an export is for."""

    SHOP = "shop"
    SCREEN = "screen"


@dataclass(frozen=True)
class Options:
    """These defaults give way to `pack.yaml`, which gives way to the command line."""

    players: int = 4
    scenario: str | None = None
    survivors: tuple[str, ...] = ()
    hard_mode: bool = False
    only: tuple[str, ...] = ()
    language: str = "en"
    paper: Paper = Paper.A4
    ink: Ink = Ink.COLOUR
    scale: float = 28
    minis: MiniFormat = MiniFormat.A_FRAME
    svg: bool = False
    duplex: bool = False
    duplex_offset: tuple[float, float] = (0, 0)
    quick: bool = False
    extras: bool = False
    own: bool = False
    publish: bool = False
    out: str | None = None

    @property
    def low_ink(self) -> bool:
        """A sheet that asks this, and not for the `ink`, is checked once for colour and mono."""
        return self.ink is Ink.LOW


class Choices(TypedDict, total=False):
    """The `Options` of one call, as plain values. One that is absent or None is the pack's own."""

    players: int | None
    scenario: str | None
    survivors: Iterable[str] | None
    hard_mode: bool | None
    only: Iterable[str] | None
    language: str | None
    paper: Paper | Literal["a4", "letter"] | None
    ink: Ink | Literal["colour", "color", "low", "mono"] | None
    scale: float | None
    minis: MiniFormat | Literal["a-frame", "flat", "strips", "tent"] | None
    svg: bool | None
    duplex: bool | None
    duplex_offset: tuple[float, float] | str | None
    quick: bool | None
    extras: bool | None
    own: bool | None
    publish: bool | None
    out: str | PathLike[str] | None


def read_offset(value: object) -> tuple[float, float]:
    """Millimetres right and down, from a pair or from text. Raises ValueError."""
    parts = value if isinstance(value, list | tuple) else re.split("[,; ]+", str(value).strip())
    with suppress(ValueError):
        right, down = map(float, filter(None, (str(part).removesuffix("mm") for part in parts)))
        if abs(right) <= MAX_OFFSET and abs(down) <= MAX_OFFSET:
            return right, down
    raise ValueError(
        f"Give millimetres to the right and down, each from -{MAX_OFFSET} to {MAX_OFFSET}, as in "
        "`1,-0.5`."
    )
