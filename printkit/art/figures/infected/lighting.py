"""Colours a stack of pieces, as parts to paint."""

from collections.abc import Sequence

from printkit.art.colour import Role
from printkit.art.figures.infected.pieces import Piece
from printkit.art.figures.infected.tones import Colours, Tone
from printkit.art.figures.parts import Mark, Part
from printkit.art.geometry import union

_UNSHADED = {Tone.EYE, Tone.BONE, Tone.SHEEN, Tone.BLOOD, Tone.VEIN}


def lit(stack: Sequence[Piece], colours: Colours) -> tuple[Part, ...]:
    return tuple(_part(piece, colours) for piece in stack)


def _part(piece: Piece, colours: Colours) -> Part:
    marks = tuple(
        Mark(shape, colours.get(tone, Role.INK), fine, trimmed=True, glows=tone in _UNSHADED)
        for shape, tone, fine in piece.daubs
        if tone is not Tone.SHADE
    )
    shade = union(daub.shape for daub in piece.daubs if daub.tone is Tone.SHADE)
    depth = piece.depth
    return Part(
        piece.shape, colours[piece.tone], marks, depth, shade=shade, casts=depth, hatched=True
    )
