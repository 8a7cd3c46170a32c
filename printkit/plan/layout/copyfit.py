"""Chooses sizes and boxes for the labels of small pieces, so that they fit at the first try."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from printkit.art.colour import Role
from printkit.art.drawing import Label
from printkit.art.geometry import MM_PER_POINT, Box
from printkit.plan.layout.measuring import Face
from printkit.theme import Theme

TextFace = Literal["body", "italic", "narrow"]

_SMALLEST = 6  # points
_SLACK = 0.98  # since measuring leaves out kerning
_HEADING_LEADING, _BODY_LEADING = 1.03, 1.12
_BETWEEN_PARAGRAPHS = 0.4


@dataclass(frozen=True)
class Copyfit:
    theme: Theme

    def heading(self, text: str, room: Box, sizes: Sequence[float], tallest: float) -> Label:
        """At the top of `room`, in the first size that needs no more than `tallest`."""
        face, words, width = Face.display(self.theme), text.upper(), room.width * _SLACK
        for size in (*sizes, _SMALLEST):
            height = face.lines(words, size, width) * size * MM_PER_POINT * _HEADING_LEADING
            if height <= tallest and face.widest_word(words, size) <= width:
                break
        return Label(text, room._replace(bottom=room.top + height), size, "display", align="left")

    def height(
        self, texts: Sequence[str], size: float, width: float, face: TextFace = "body"
    ) -> float:
        """Of paragraphs, one under another."""
        measure = Face.narrow(self.theme) if face == "narrow" else Face.body(self.theme)
        lines = (measure.lines(text, size, width * _SLACK) for text in texts if text)
        return sum(n * size * MM_PER_POINT * _BODY_LEADING + _BETWEEN_PARAGRAPHS for n in lines)

    def stacked(
        self,
        texts: Sequence[str],
        room: Box,
        size: float,
        face: TextFace = "body",
        colour: Role = Role.INK,
    ) -> list[Label]:
        """Down from the top of `room`."""
        labels, top = [], room.top
        for text in filter(None, texts):
            box = room._replace(top=top, bottom=top + self.height([text], size, room.width, face))
            labels.append(Label(text, box, size, face, colour, "left", "top"))
            top = box.bottom
        return labels
