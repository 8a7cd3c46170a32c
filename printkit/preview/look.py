"""What the browser needs to dress as the pack does."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from printkit.art.colour import Palette, Role
from printkit.art.signs import emblem
from printkit.art.text.typefaces import FACES, font_stack
from printkit.art.writers.svg import to_layered_svg
from printkit.theme import Theme


@dataclass(frozen=True)
class Look:
    title: str
    office: str
    emblem: str  # SVG
    colours: Mapping[str, str]
    fonts: Mapping[str, Path]


def look_of(title: str, theme: Theme) -> Look:
    palette = Palette(overrides=theme.colours)
    drawing = emblem(theme.emblem)
    return Look(
        title,
        theme.office,
        to_layered_svg(drawing, drawing.bounds, palette),
        {role.value: palette.resolve(role).hex for role in Role},
        {face: font_stack(theme, face)[0] for face in FACES},
    )
