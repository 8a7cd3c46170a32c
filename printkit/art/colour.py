"""Colours are roles and pigments; the ink mode decides what they print as."""

import colorsys
import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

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
    ON_SIGNAL = "on-signal"  # text and pictograms on those
    WASH = "wash"  # large areas of yellow, which low ink cannot afford
    SCENERY = "scenery"  # skylines on a wash, which headings may run over
    DANGER = "danger"
    SAFE = "safe"
    BANNER = "banner"  # a solid bar
    ON_BANNER = "on-banner"  # text on that bar


class Pigment(NamedTuple):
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

    def contrast(self, other: "Pigment") -> float:
        """The contrast ratio of WCAG 2, from 1 to 21."""
        darker, lighter = sorted(map(_luminance, (self, other)))
        return (lighter + 0.05) / (darker + 0.05)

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

_WHITE, _BLACK = Pigment(1, 1, 1), Pigment(0, 0, 0)
_SHADOW = Pigment.of("#1d1530")
_ROLES = {
    # role: colour, low, mono
    Role.INK: ("#17160f", "#17160f", "#000000"),
    Role.PAPER: ("#ffffff", "#ffffff", "#ffffff"),
    Role.MUTED: ("#5b594f", "#5b594f", "#4d4d4d"),
    Role.RULE: ("#a9a69a", "#b5b2a8", "#a6a6a6"),
    Role.PANEL: ("#f4f2ea", "#ffffff", "#f4f4f4"),
    Role.SIGNAL: ("#f7bd0a", "#fcdf85", "#d4d4d4"),
    Role.ON_SIGNAL: ("#17160f", "#17160f", "#000000"),
    Role.WASH: ("#fcd23e", "#fffae8", "#ececec"),
    Role.SCENERY: ("#f7bd0a", "#fcdf85", "#d4d4d4"),
    Role.DANGER: ("#c6261b", "#d4483d", "#4a4a4a"),
    Role.SAFE: ("#14804a", "#4aa476", "#5e5e5e"),
    Role.BANNER: ("#17160f", "#f4f2ea", "#000000"),
    Role.ON_BANNER: ("#ffffff", "#17160f", "#ffffff"),
}
# How far low ink fades a theme's own colour; the roles that carry text are not faded.
_LOW_INK_FADE = {
    Role.SIGNAL: 0.5,
    Role.SCENERY: 0.5,
    Role.WASH: 0.88,
    Role.PANEL: 1,
    Role.BANNER: 0.93,
}
_FAINT_HUE = 0.2  # between a colour's highest channel and its lowest
_WASH_LUMA, _SCENERY_LUMA = 0.82, 0.7  # so that small type can be read on them
# Text, pictures and pencil go on the tints, and the text roles go on white paper and on the tints.
# So a theme's colour for one of these is lightened or darkened until it has this contrast.
_TINTS = {Role.PAPER: 18, Role.PANEL: 16, Role.WASH: 13, Role.SCENERY: 10}  # with black
_TEXTS = {Role.INK: 9, Role.MUTED: 6, Role.DANGER: 5, Role.SAFE: 3.5}  # with white
# These grounds may be any colour, and the text on them follows.
_TEXT_ON = {Role.SIGNAL: Role.ON_SIGNAL, Role.BANNER: Role.ON_BANNER}
_GROUND_OF = {text: ground for ground, text in _TEXT_ON.items()}
_READABLE = 4.5  # the least contrast for small type


@dataclass(frozen=True)
class Palette:
    """The colours of an ink mode. `overrides` pairs a role's name with a theme's hex colour."""

    ink: Ink = Ink.COLOUR
    overrides: tuple[tuple[str, str], ...] = ()

    def resolve(self, colour: Colour) -> Pigment:
        if isinstance(colour, Role):
            return _role_colour(colour, self)
        if self.ink is Ink.LOW:
            return _faded(colour)
        if self.ink is Ink.MONO:
            # Spread wide, since tone must do the work of hue, but short of black, so that dark
            # skin and cloth stay apart from the line drawn round it.
            grey = 1 - 0.82 * max(0, 1 - colour.luma) ** 1.7
            return Pigment(grey, grey, grey)
        return colour


def text_on(ground: Colour | None) -> Role:
    """The role for text and pictograms on `ground`. A pigment is taken to be pale."""
    if ground in (Role.INK, Role.MUTED, Role.DANGER, Role.SAFE):
        return Role.PAPER
    return _TEXT_ON.get(ground, Role.INK) if isinstance(ground, Role) else Role.INK


@lru_cache(maxsize=256)
def _role_colour(role: Role, palette: Palette) -> Pigment:
    own = {} if palette.ink is Ink.MONO else dict(palette.overrides)
    if role in own:
        colour = _readable(role, Pigment.of(own[role]))
    elif role is Role.WASH and Role.SIGNAL in own:
        colour = _paled(Pigment.of(own[Role.SIGNAL]), _WASH_LUMA, 0.2)
    elif role is Role.SCENERY and Role.SIGNAL in own:
        signal = Pigment.of(own[Role.SIGNAL])
        colour = _readable(role, _paled(signal, _SCENERY_LUMA))
    elif role is Role.ON_SIGNAL:
        colour = palette.resolve(Role.INK)
    else:
        colour = Pigment.of(_ROLES[role][list(Ink).index(palette.ink)])
        if role not in _GROUND_OF:
            return colour
    if role in _GROUND_OF:
        ground = palette.resolve(_GROUND_OF[role])
        choices = colour, palette.resolve(Role.INK), _WHITE, _BLACK
        return next(each for each in choices if each.contrast(ground) >= _READABLE)
    return colour.lighter(_LOW_INK_FADE.get(role, 0)) if palette.ink is Ink.LOW else colour


def _readable(role: Role, colour: Pigment) -> Pigment:
    """`colour`, lightened or darkened as little as its role needs."""
    limit, against = (1, _BLACK) if role in _TINTS else (0, _WHITE)
    least = (_TINTS | _TEXTS).get(role, 1)
    if colour.contrast(against) >= least:
        return colour
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour.channels)
    levels = (lightness + (limit - lightness) * share / 100 for share in range(101))
    steps = (Pigment(*colorsys.hls_to_rgb(hue, level, saturation)) for level in levels)
    return next(step for step in steps if step.contrast(against) >= least)


def _luminance(colour: Pigment) -> float:
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in colour.channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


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


def _paled(colour: Pigment, luma: float, least: float = 0) -> Pigment:
    """Mixed with enough white to reach `luma`, and with at least the share `least`."""
    shortfall = max(0, luma - colour.luma)
    return colour.lighter(max(least, shortfall / (shortfall + 1 - luma)))
