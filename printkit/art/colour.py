"""Colours are roles and pigments; the ink mode decides what they print as."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from printkit.options import Ink

HEX_CODE = r"^#?([0-9a-fA-F]{3}){1,2}$"


class Role(StrEnum):
    """A colour named for its job. Styles reach each as `var(--name)`."""

    INK = "ink"
    PAPER = "paper"
    MUTED = "muted"  # secondary text
    RULE = "rule"  # writing lines and quiet borders
    PANEL = "panel"  # a quiet background
    SIGNAL = "signal"  # small areas of yellow
    WASH = "wash"  # large areas of yellow, which low ink cannot afford
    DANGER = "danger"
    SAFE = "safe"
    BANNER = "banner"  # a solid bar
    ON_BANNER = "on-banner"  # text on that bar


@dataclass(frozen=True, slots=True)
class Pigment:
    """The colour of a thing in a picture, such as skin, denim or brick. Channels run 0 to 1."""

    red: float
    green: float
    blue: float

    @classmethod
    def of(cls, code: str) -> Self:
        """From `#rrggbb`."""
        return cls(*(channel / 255 for channel in bytes.fromhex(code.removeprefix("#"))))

    @property
    def channels(self) -> tuple[float, float, float]:
        return self.red, self.green, self.blue

    @property
    def hex(self) -> str:
        return "#" + bytes(round(channel * 255) for channel in self.channels).hex()

    @property
    def luma(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    def mixed(self, other: "Pigment", share: float) -> "Pigment":
        return Pigment(
            self.red + (other.red - self.red) * share,
            self.green + (other.green - self.green) * share,
            self.blue + (other.blue - self.blue) * share,
        )

    def darker(self, share: float = 0.24) -> "Pigment":
        """The same colour in shadow, which is cool rather than grey."""
        return self.mixed(_SHADOW, share)

    def lighter(self, share: float = 0.3) -> "Pigment":
        return self.mixed(_WHITE, share)


Colour = Role | Pigment

_WHITE = Pigment(1, 1, 1)
_SHADOW = Pigment.of("#1d1530")
_ROLES = {
    # role: colour, low, mono
    Role.INK: ("#17160f", "#17160f", "#000000"),
    Role.PAPER: ("#ffffff", "#ffffff", "#ffffff"),
    Role.MUTED: ("#5b594f", "#5b594f", "#4d4d4d"),
    Role.RULE: ("#a9a69a", "#b5b2a8", "#a6a6a6"),
    Role.PANEL: ("#f4f2ea", "#ffffff", "#f4f4f4"),
    Role.SIGNAL: ("#f7bd0a", "#fcdf85", "#d4d4d4"),
    Role.WASH: ("#fcd23e", "#fffae8", "#ececec"),
    Role.DANGER: ("#c6261b", "#d4483d", "#4a4a4a"),
    Role.SAFE: ("#14804a", "#4aa476", "#5e5e5e"),
    Role.BANNER: ("#17160f", "#f4f2ea", "#000000"),
    Role.ON_BANNER: ("#ffffff", "#17160f", "#ffffff"),
}
# How far low ink fades a theme's own colour; the roles that carry text are not faded.
_LOW_INK_FADE = {Role.SIGNAL: 0.5, Role.WASH: 0.88, Role.PANEL: 1, Role.BANNER: 0.93}
_FAINT_HUE = 0.2  # between a colour's highest channel and its lowest
_WASH_LUMA = 0.82  # so that small type can be read on it


@dataclass(frozen=True)
class Palette:
    ink: Ink = Ink.COLOUR
    overrides: tuple[tuple[str, str], ...] = ()

    def resolve(self, colour: Colour) -> Pigment:
        if isinstance(colour, Role):
            return self._role(colour)
        if self.ink is Ink.LOW:
            return _faded(colour)
        if self.ink is Ink.MONO:
            # Spread wide, since tone must do the work of hue, but short of black, so that dark
            # skin and cloth stay apart from the line drawn round it.
            grey = 1 - 0.82 * max(0, 1 - colour.luma) ** 1.7
            return Pigment(grey, grey, grey)
        return colour

    def _role(self, role: Role) -> Pigment:
        own = dict(self.overrides)
        code = own.get(role)
        if role is Role.WASH and code is None and Role.SIGNAL in own:
            code = _wash_of(Pigment.of(own[Role.SIGNAL])).hex
        if code is None or self.ink is Ink.MONO or (self.ink, role) == (Ink.LOW, Role.ON_BANNER):
            return Pigment.of(_ROLES[role][list(Ink).index(self.ink)])
        fade = _LOW_INK_FADE.get(role, 0) if self.ink is Ink.LOW else 0
        return Pigment.of(code).lighter(fade)


def hex_code(typed: str) -> str | None:
    """As `#rrggbb`, from three digits or six in either case, with or without the `#`."""
    if not re.fullmatch(HEX_CODE, typed):
        return None
    digits = typed.removeprefix("#").lower()
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


def _faded(colour: Pigment) -> Pigment:
    """Half as dark. A faint hue is kept whole, or brown skin would turn to ash."""
    chroma = max(colour.channels) - min(colour.channels)
    kept = 1 if chroma <= _FAINT_HUE else max(0.5, _FAINT_HUE / chroma)
    luma = colour.luma
    return Pigment(*(min(1, (1 + luma) / 2 + (each - luma) * kept) for each in colour.channels))


def _wash_of(signal: Pigment) -> Pigment:
    shortfall = max(0, _WASH_LUMA - signal.luma)
    return signal.lighter(max(0.2, shortfall / (shortfall + 1 - _WASH_LUMA)))
