"""Paints the parts that stand out from a building: posts, awnings, chimneys, signs and helipads."""

from collections.abc import Callable
from itertools import pairwise

from printkit.art.buildings import pen
from printkit.art.buildings.facades import rooftop, ruin, stains, weathering
from printkit.art.buildings.facades.dressing import signed_side
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.materials import MATERIALS
from printkit.art.buildings.facades.scheme import OAK, faded, pigment
from printkit.art.buildings.facades.weathering import Surface
from printkit.art.buildings.model import Exterior, Part
from printkit.art.buildings.pen import FINE, disc, flat, inked, rect, stroke
from printkit.art.buildings.words import painted_on, written
from printkit.art.colour import Role
from printkit.art.drawing import Group, group, recoloured
from printkit.art.geometry import Box, Geometry

SIGN_BOARD = 95.0  # from the top of a roof sign to the foot of its board
SCALLOP = 52.0  # the width of a pair of an awning's stripes


def posts(finish: Finish, exterior: Exterior, side: str, outline: Geometry) -> Group:
    """One side of an open block. Its sign is written along the beam."""
    size, trim = Box(*outline.bounds), finish.trim
    gap = (size.polygon - outline) & rect(0, 0, size.width, 100 * exterior.form.storey_height - 1)
    low, eaves = -Box(*gap.bounds).top, 100 * exterior.form.storey_height
    is_flat = not any(face.role == Part.ROOF for face in exterior.faces)
    beam = pen.box(-10, low, size.width + 10, size.height if is_flat else eaves)
    gable = outline.buffer(-9, join_style="mitre") - rect(0, 0, size.width, 4 - beam.top)
    shown = [name for name, wall in exterior.walls.items() if wall.covered.is_empty]
    words = finish.facade.sign if side == signed_side(shown) else None
    paint = OAK.lighter(0.15) if finish.is_old else pen.WHITE
    board = trim if is_flat or words else paint
    within = Box.around(beam.centre, size.width * 0.86, beam.height * 0.58)
    art = group(
        flat(pen.bled(outline), paint),
        pen.hazard(rect(-10, -5, size.width + 10, 70), 24)
        if is_flat and not finish.is_old
        else inked(rect(-10, -5, size.width + 10, 34), trim, FINE),
        flat(rect(-10, low - 22, size.width + 10, low), paint.darker(0.35)),
        inked(beam.polygon, board, FINE),
        stroke(
            pen.levels((low + 6, low + beam.height - 6), -10, size.width + 10),
            pen.WHITE if board is trim else trim,
            3,
        ),
        [painted_on(written(words, within), board)] if words else [],
        flat(gable, trim.lighter(0.5)),
        stroke(pen.uprights(pen.steps(8, size.width, 16), 0, size.height) & gable, trim),
        stroke(gable, trim.darker(0.4)),
    )
    return _worn(finish, art, outline, side, rusts=is_flat)


def _awning(finish: Finish, outline: Geometry, side: str) -> Group:
    size, trim = Box(*outline.bounds), finish.trim
    if side in ("left", "right"):
        return group(flat(pen.bled(outline), trim))
    pair = size.width / max(1, round(size.width / SCALLOP))
    stripes = pen.uprights(pen.steps(pair / 2, size.width, pair), -10, size.height + 10)
    return group(flat(pen.bled(outline), pen.WHITE), stroke(stripes, trim, pair / 2))


def _chimney(finish: Finish, outline: Geometry, side: str) -> Group:
    size = Box(*outline.bounds)
    if side == "top":
        x, y = size.centre
        apart = (size.width / 4.6, 0) if size.width > size.height else (0, size.height / 4.6)
        pots = [(x + n * apart[0], -y + n * apart[1]) for n in (-1, 1)]
        return group(
            flat(pen.bled(outline), pen.STONE.darker(0.12)),
            (pen.raised(disc(*at, 17), pen.RUST, 3) for at in pots),
            (inked(disc(*at, 10), pen.DARK, FINE) for at in pots),
        )
    is_own = finish.walls in ("brick", "stone")
    usual = ("stone", pigment("ash")) if finish.is_old else ("brick", pigment("terracotta"))
    walls, colour = (finish.walls, finish.colour) if is_own else usual
    top, dice = size.height, finish.dice(f"chimney/{side}")
    return group(
        flat(pen.bled(outline), colour.darker(0.06)),
        *MATERIALS[walls].pattern(size.width, top, colour, dice),
        flat(stains.runs([(-10, -top), (size.width + 10, -top)], 80, dice), colour.darker(0.62)),
        inked(rect(-10, top - 15, size.width + 10, top + 10), pen.STONE, FINE),
    )


def _sign(finish: Finish, outline: Geometry, _: str) -> Group:
    size, trim = Box(*outline.bounds), finish.trim
    board = pen.box(0, size.height - SIGN_BOARD, size.width, size.height)
    return group(
        _truss(size.width, size.height - SIGN_BOARD),
        flat(board.grown(3).polygon, pen.WHITE),
        inked(board.grown(-7).polygon, trim, FINE),
        pen.dashed(board.grown(-13).polygon.boundary, pen.YELLOW.lighter(0.4), 4.4, 4.4, 11),
        painted_on(
            written(finish.facade.billboard or finish.facade.sign or "", board.grown(-22)), trim
        ),
    )


def _truss(width: float, height: float) -> Group:
    """Steelwork, in front of the dark."""
    xs = [0, *pen.between(0, width, 70), width]
    braces = " ".join(f"M{a} 0 L{b} {height} M{b} 0 L{a} {height}" for a, b in pairwise(xs))
    return group(
        flat(rect(-10, -10, width + 10, height + 10), pen.IRON.lighter(0.12)),
        pen.rod(pen.trace(braces), pen.STEEL, 3),
        pen.rod(pen.uprights(xs, 0, height), pen.STEEL.lighter(), 7),
    )


def _helipad(finish: Finish, outline: Geometry, side: str) -> Group:
    size = Box(*outline.bounds)
    if side != "top":
        edge = rect(-10, size.height - 18, size.width + 10, size.height + 10)
        return group(_truss(size.width, size.height), pen.hazard(edge, 26))
    rim = outline.buffer(-5, join_style="mitre").boundary
    return group(
        flat(pen.bled(outline), pen.STEEL.lighter(0.35)),
        stroke(rim, Role.SIGNAL, 18),
        pen.dashed(rim, pen.DARK, 18, 14, 18),  # Slanting stripes would run along some edges.
        rooftop.landing_circle(size.width - 40).moved(*size.centre),
    )


_PAINTERS: dict[Part, Callable[[Finish, Geometry, str], Group]] = {
    Part.AWNING: _awning,
    Part.CHIMNEY: _chimney,
    Part.HELIPAD: _helipad,
    Part.RAFTERS: ruin.rafters,
    Part.SIGN: _sign,
}


def painted(part: Part, finish: Finish, outline: Geometry, side: str) -> Group:
    art = _PAINTERS[part](finish, outline, side)
    if side == "top" and part is Part.HELIPAD:
        return weathering.level(finish, Surface(art), outline)
    return _worn(finish, art, outline, side, rusts=part in (Part.SIGN, Part.HELIPAD))


def _worn(finish: Finish, art: Group, outline: Geometry, side: str, *, rusts: bool) -> Group:
    wear, size = finish.facade.wear, Box(*outline.bounds).grown(4)
    dull = recoloured(art, lambda colour: faded(colour, wear))
    return stains.soiled(dull, size, wear, finish.dice(f"fitting/{side}"), rusts=rusts)
