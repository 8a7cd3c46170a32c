"""What the outbreak has left on walls and floors. Each mark is centred on the origin."""

from functools import cache, lru_cache

from printkit.art.buildings import pen
from printkit.art.buildings.pen import FINE, disc, flat, inked, shape, span, stroke
from printkit.art.buildings.words import sprayed, typeset
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import brush, union
from printkit.art.signs import emblem
from printkit.i18n import N_, cache_by_theme, gettext
from printkit.theme import Theme

NOTICES = (N_("STAY CALM"), N_("KEEP OUT"), N_("CURFEW"), N_("STAY IN"))
SLOGANS = (
    N_("NOT SAFE"),
    N_("KEEP QUIET"),
    N_("GONE NORTH"),
    N_("RUN"),
    N_("NO LIGHTS"),
    N_("THEY HEAR YOU"),
)
_PATROL_SPRAY = Pigment.of("#c8581f")


@cache
def notice(heading: str, theme: Theme) -> Group:
    """One of the office's posters, coming away at a corner."""
    sheet = shape("M-24 33 H24 V-23 L14 -33 H-24 Z")
    return group(
        flat(sheet, Role.PAPER),
        flat(span(48, -1, 33), Role.SIGNAL),
        pen.at(emblem(theme.emblem, 26), 0, 16),
        flat(typeset(heading, pen.box(-20, -14, 20, -4), theme), Role.INK),
        pen.dashed(pen.levels((-19, -24), -19, 14), Role.INK, 1.6, 9, 2, 14, 2),
        stroke(sheet),
        inked(shape("M24 -23 L14 -33 L13 -22 Z"), pen.STONE, FINE),
    )


@cache_by_theme
def placard(theme: Theme) -> Group:
    """The office's largest notice."""
    return group(
        pen.hazard(span(150, -34, 34), 20),
        inked(span(134, -26, 26), Role.PAPER, FINE),
        emblem(theme.emblem, 40).moved(-42, 0),
        flat(typeset(gettext("QUARANTINE"), pen.box(-18, -3, 62, 19), theme), Role.INK),
        flat(typeset(theme.office, pen.box(-18, -22, 62, -6), theme), Role.INK),
    )


@cache
def search_mark() -> Group:
    """Sprayed by a patrol: when it came, and how many it found."""
    cross = brush(pen.trace("M-30 -30 Q0 -4 30 32 M-30 30 Q2 4 32 -30"), 5)
    tally = pen.trace("M-8 -20 v-14 M-2 -19 v-14 M4 -20 v-14 M10 -19 v-14 M-12 -31 l26 8")
    return group(
        flat(cross, _PATROL_SPRAY),
        stroke(tally | disc(24, 0, 5, 8).boundary, _PATROL_SPRAY, 2.4),
        flat(sprayed("9/30", pen.box(-15, 18, 15, 36)), _PATROL_SPRAY),
    )


def breach(wall: Pigment) -> Group:
    """A hole knocked through masonry."""
    hole = shape(
        "M-38 -22 H-22 V-33 H14 V-22 H36 V0 H44 V11 H28 V33 H-4 V44 H-20 V22 H-46 V-11 H-38 Z"
    )
    splits = pen.trace(
        "M-46 6 l-12 8 l-6 16 M28 30 l12 10 l2 14 M36 -18 l14 -6 l8 -16 M-20 -33 l-6 -16"
    )
    return group(
        flat(brush(splits, 2.6), Role.INK),
        inked(hole, wall.darker(0.3)),
        flat(hole & pen.shifted(hole, -5, 7), pen.DARK),
        stroke(pen.trace("M-44 2 H-18 l8 -7 M40 6 H16 l-6 8 M-12 40 V20 l6 -6"), pen.RUST, 2.4),
        inked(pen.rect(-16, -33, 10, -23) | pen.rect(8, -22, 30, -12), wall, FINE),
    )


@cache
def handprints() -> Group:
    fingers = pen.trace("M-5 3 L-10 12 M-2 5 L-4 17 M2 5 L3 18 M5 3 L9 14 M5 -2 L13 2")
    smear = brush(pen.trace("M-4 0 L-6 -34 M0 0 L-1 -46 M4 0 L4 -28"), 3)
    hand = union([disc(0, 0, 6.5), fingers.buffer(1.7, quad_segs=2), smear])
    one = group(flat(hand, pen.BLOOD))
    return group(pen.at(one.turned(-10), -15, 18), pen.at(one.mirrored(), 16, 4))


@cache
def splash() -> Group:
    blot = shape(
        "M-6 14 L-14 28 L-12 10 C-20 12 -30 8 -20 2 C-26 -6 -16 -10 -13 -9 L-12 -34 L-9 -11 "
        "L-1 -12 L1 -46 L4 -11 C14 -14 20 -6 16 0 L34 8 L15 7 C18 18 6 20 3 14 L2 26 Z"
    )
    drops = disc(24, 20, 2.4) | disc(-26, 20, 2) | disc(27, -9, 1.8)
    return group(flat(blot | drops, pen.BLOOD))


@cache
def claw_marks() -> Group:
    scratches = pen.trace("M-28 24 Q-8 4 -4 -28 M-16 30 Q4 8 9 -26 M-2 31 Q16 12 21 -18")
    return group(flat(brush(scratches, 4.6), pen.DARK))


@cache
def bullet_holes() -> Group:
    chip = shape("M-1 8 L6 5 L8 -3 L1 -7 L-7 -4 L-6 4 Z")
    splits = stroke(pen.trace("M0 0 L5 9 M0 0 L-10 1 M0 0 L5 -7"))
    hole = group(flat(chip, pen.WHITE), splits, flat(disc(0, 0, 3.6), Role.INK))
    hits = ((-30, -14), (-13, 4), (4, -3), (14, 18), (32, 12))
    return group((hole.turned(x * 9).moved(x, y) for x, y in hits))


@cache
def crack() -> Group:
    lines = "M-8 46 L2 28 L-6 14 L6 -2 L2 -20 L14 -44 M-6 14 L-20 4 L-24 -12 M6 -2 L20 4 L28 -2"
    return group(flat(brush(pen.trace(lines), 2.6), Role.INK))


@cache
def weeds() -> Group:
    blades = "M-20 0 L-27 17 L-13 7 L-12 29 L-4 9 L3 36 L6 9 L18 25 L14 6 L27 12 L20 0 Z"
    return group(inked(shape(blades), pen.LEAF, FINE))


@cache
def ivy() -> Group:
    """It stands on the ground, and climbs about two metres."""
    stems = pen.trace("M0 0 C-14 50 14 90 -2 140 S6 180 2 200 M-3 30 C20 50 26 80 22 112")
    leaf = shape("M0 -9 L-10 -4 L-7 1 L-8 7 L-2 6 L0 13 L3 6 L9 7 L7 1 L10 -4 Z")
    leaves = [group(inked(leaf, tone, FINE)) for tone in (pen.LEAF, pen.OLIVE)]
    spots = (stems.interpolate(step / 30, normalized=True) for step in range(1, 31))
    return group(
        stroke(stems, Role.INK, pen.LINE),
        (
            leaves[n % 3 == 0].turned(n * 67).moved(spot.x + (9 if n % 2 else -9), spot.y)
            for n, spot in enumerate(spots)
        ),
        shared=True,
    )


@cache
def lamp() -> Group:
    return group(
        flat(shape("M-11 0 L-22 -26 H22 L11 0 Z"), pen.YELLOW.lighter(0.55)),
        inked(disc(0, -1, 6), pen.YELLOW, FINE),
        inked(shape("M-16 0 H16 C14 8 8 10 3 11 V20 H-3 V11 C-8 10 -14 8 -16 0 Z"), pen.IRON, FINE),
    )


@cache
def lantern() -> Group:
    return group(
        inked(shape("M-7 -22 H7 L10 2 H-10 Z"), pen.YELLOW.lighter(0.3), 2.4),
        flat(shape("M-14 1 H14 L2 12 V20 H-2 V12 Z") | span(2, -22, 2), pen.DARK),
    )


@lru_cache(maxsize=8)
def drainpipe(height: float, wall: Pigment) -> Group:
    """It stands on the ground."""
    pipe = span(9, 12, height) | shape("M-4.5 14 H4.5 L-4 2 L-12 7 Z")
    hopper = shape(f"M-5 {height - 26} H5 L12 {height - 14} V{height} H-12 V{height - 14} Z")
    brackets = pen.repeated(span(16, 0, 5), [0], pen.steps(60, height - 40, 120))
    return group(
        flat(pen.shifted(pipe, 5), wall.darker(0.5)),
        inked(pipe, pen.STEEL.darker(0.3), FINE),
        inked(hopper | brackets, pen.IRON, FINE),
    )


DAMAGE = (handprints, splash, claw_marks, bullet_holes, search_mark)
