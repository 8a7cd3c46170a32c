"""Beards, which are cut from each face's own jaw, and moustaches, which ride on its lip."""

from collections.abc import Iterator

import numpy as np

from printkit.art.figures.head.face import gore
from printkit.art.figures.head.look import FACIAL_HAIR
from printkit.art.figures.head.model import MOUTH, HeadModel
from printkit.art.figures.head.mouth import mouth
from printkit.art.figures.head.nose import nose_outline
from printkit.art.figures.head.strokes import Points, cleaned, hem, warped
from printkit.art.figures.head.textures import dark_side
from printkit.art.figures.head.views import FRONT, Front
from printkit.art.figures.parts import NOTHING, Grain, Mark, Part
from printkit.art.figures.svg_parts import inked_region, toned
from printkit.art.geometry import IDENTITY, Geometry
from printkit.art.svg import Svg

_LIP = (-2, 1.6)  # a moustache is drawn on a straight lip that runs this far about the mouth


def beard(model: HeadModel) -> list[Part]:
    svg, colour = FACIAL_HAIR[model.look.facial_hair], model.look.beard_colour or model.hair_colour
    on_lip = [_on_lip(model, inked_region(node)) for node in svg.layer("moustache")]
    moustache, *hairs = on_lip or [NOTHING]
    strands = [Mark(shape, fine=True) for shape in hairs]
    if not svg.layer("growth"):
        return [] if moustache.is_empty else [Part(moustache, colour, tuple(strands), 0.3, 0.6)]
    shape = cleaned((_growth(model, svg) - nose_outline(model)) | moustache)

    def combed() -> Iterator[Mark]:
        locks = model.fitted(inked_region(svg.layer("growth")[-1]), Front.MIRRORED)
        yield Mark(IDENTITY.moved(0.5, -0.2).apply(locks), toned(colour, 0.18))
        yield Mark(locks)
        yield Mark(dark_side(shape, 1 if colour.luma < 0.4 else 0.3))

    marks: list[Mark | Grain] = [combed]
    if not moustache.is_empty:
        bare = hem(model.lips[1], (0.1, 0.6, 0.85, 0.85, 0.7, 0.1))
        skin = Mark(bare, model.lit.mixed(model.shade, 0.5))
        marks += gore(model) if model.look.infection else skin, *mouth(model)
        marks += (
            Mark(IDENTITY.moved(-0.08, 0.2).apply(moustache)),
            Mark(moustache, colour),
            *strands,
        )
    return [Part(shape, colour, tuple(marks), shadow=1, line=0.7)]


def _growth(model: HeadModel, svg: Svg) -> Geometry:
    bulk, middle = float(svg.settings["bulk"]), 0 if model.view.turn is FRONT else 1

    def fill_out(points: Points) -> Points:
        fullness = np.interp(points[:, 1], (2.5, 6), (0, bulk))[:, None]
        return np.asarray(points + fullness * (points - (middle, 0)) * 0.16)

    growth = model.fitted(svg.layer("growth")[0].area, Front.MIRRORED)
    shape = warped(model.outline, fill_out) & growth
    for hang in svg.layer("hang"):
        shape |= model.fitted(hang.area, Front.MIRRORED)
    return shape


def _on_lip(model: HeadModel, shape: Geometry) -> Geometry:
    """Stretched to the mouth's width and bent along its upper lip."""
    upper, _ = model.lips
    left, right = upper[:, 0].min(), upper[:, 0].max()
    arch = np.poly1d(np.polyfit(upper[3:-3, 0], upper[3:-3, 1], deg=2))

    def bend(points: Points) -> Points:
        x, y = (points - MOUTH).T
        x = left + (x - _LIP[0]) / (_LIP[1] - _LIP[0]) * (right - left)
        return np.column_stack([x, y * model.sizes.length + arch(x.clip(left, right))])

    return warped(shape.segmentize(0.5), bend)
