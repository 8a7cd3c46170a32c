"""The blast and gas templates, the inch ruler, and markers."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import cycle, islice

from printkit.art.colour import Colour, Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import (
    IDENTITY,
    MM_PER_INCH,
    Box,
    Geometry,
    ellipse,
    line,
    polygon,
    union,
)
from printkit.art.overhead import pen
from printkit.art.papercraft import AREA, MACHINE_AREA, cut
from printkit.art.signs import pictogram
from printkit.games.infestation.content import DOOR, Content
from printkit.games.infestation.models.rules import Rules
from printkit.games.series import Member, series
from printkit.i18n import N_, gettext
from printkit.plan.pieces import token_styles
from printkit.plan.pieces.counters import MARKERS, Marker
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.pieces.pieces_in_rows import Tile, tile_pages
from printkit.plan.pieces.strip_markdown import unmarked
from printkit.plan.sheets import Page, PageSettings, Stock

_RULER_INCHES = 9
_BLAST, _GAS = N_("Blast template and ruler"), N_("Gas template and markers")
_NOTE = N_("Prick a hole through the cross, and sight through it to centre the template.")
_RULER_WIDTH = 34.0
_DOOR_COLUMNS, _DOOR_ROWS = 3, 3  # of markers, below the blast template
_DOOR_ICONS = {
    "locked-door": "lock",
    "stuck-door": "wrench",
    "trapped-door": "exclamation",
    "sealed-door": "cross",
}
#: The pictogram, the style and the number of each marker, by its passage.
_MARKERS = {
    "marker-feeding": ("claw", token_styles.THREAT, 4),
    "marker-moaning": ("noise", token_styles.THREAT, 2),
    "marker-fallen": ("incapacitated", token_styles.CAUTION, 2),
    "marker-winded": ("run", token_styles.CAUTION, 4),
    "marker-transfixed": ("heart", token_styles.CAUTION, 2),
    "marker-supplies": ("first-aid", token_styles.HELP, 4),
    "marker-flooded": ("drop", token_styles.CAUTION, 2),
}


def _blast_page(content: Content, settings: PageSettings) -> list[Page]:
    radius = content.rules.buildings.blast_radius
    size = gettext('Indoors only\n{inches}" radius', inches=radius)
    blast = _template(radius, _burst, Role.WASH, gettext("Blast"), size)
    ruler = _ruler(content.rules).turned(90).moved(MACHINE_AREA.right - 0.2, 0.1)
    shut = [row for row in content.tables[DOOR].rows if row.picture != "open-door"]
    markers = [
        Marker(token_styles.OFFICIAL, _DOOR_ICONS.get(row.picture, "door"), row.result, [row.text])
        for row in islice(cycle(shut), _DOOR_COLUMNS * _DOOR_ROWS)
    ]
    tiles, further = _tiles(markers, _BLAST)
    pieces = group(blast, ruler, _rows(tiles, _DOOR_COLUMNS))
    return [cutting_page(pieces, gettext(_BLAST), ("blast",), note=gettext(_NOTE)), *further]


def _gas_page(content: Content, settings: PageSettings) -> list[Page]:
    sewers, passages = content.rules.sewers, content.passages
    words = "\n".join(
        [
            gettext('{inches}" across', inches=sewers.gas_diameter),
            gettext("Strength {strength} if lit", strength=sewers.fire_strength),
        ]
    )
    gas = _template(sewers.gas_diameter / 2, _cloud, pen.SLIME.lighter(0.45), gettext("Gas"), words)
    markers = [
        Marker(style, icon, passages[id_].title, [unmarked(passages[id_].text)])
        for id_, (icon, style, count) in _MARKERS.items()
        for _ in range(count)
    ]
    tiles, further = _tiles(markers, _GAS)
    beside = _rows(tiles[:4], 1).moved(3 * MARKERS.box.width, -4 * MARKERS.box.height)
    pieces = group(gas.moved(7, 0), beside, _rows(tiles[4:], 4))
    return [cutting_page(pieces, gettext(_GAS), ("gas",), note=gettext(_NOTE)), *further]


def _tiles(markers: Sequence[Marker], title: str) -> tuple[list[Tile], list[Page]]:
    """Those of the usual size, and pages for any that their words have made larger."""
    tiles = [marker.tile() for marker in markers]
    larger = (tile for tile in tiles if tile.grid != MARKERS)
    return [tile for tile in tiles if tile.grid == MARKERS], tile_pages(larger, gettext(title), "")


def _rows(tiles: Sequence[Tile], columns: int) -> Group:
    """The tiles in rows that end at the foot of the page."""
    box = MARKERS.box
    top = AREA.bottom - 0.1 - math.ceil(len(tiles) / columns) * box.height
    return group(
        tile.piece.moved(0.1 + n % columns * box.width, top + n // columns * box.height)
        for n, tile in enumerate(tiles)
    )


def _template(
    inches: float, shape: Callable[[float], Geometry], colour: Colour, name: str, size: str
) -> Group:
    """A disc of that radius, with a ring at each inch."""
    radius = inches * MM_PER_INCH
    disc = ellipse((0, 0), radius)
    rim = disc.difference(ellipse((0, 0), radius - 4))
    wedge = polygon([(0, 0), (radius * 2, 0), IDENTITY.turned(5).point((radius * 2, 0))])
    stripes = union(IDENTITY.turned(10 * n).apply(wedge) for n in range(36)).intersection(rim)
    rings = (ellipse((0, 0), n * MM_PER_INCH) for n in range(1, math.ceil(inches)))
    return group(
        Shape(shape(radius - 6), colour, Role.INK, 0.35),
        Shape(shape(radius * 0.62), Role.PAPER),
        Shape(rim, Role.SIGNAL),
        Shape(stripes, Role.INK),
        (Shape(ring.boundary, stroke=Role.MUTED, width=0.25, dash=(0.3, 1.2)) for ring in rings),
        Shape(union([line((-5, 0), (5, 0)), line((0, -5), (0, 5))]), stroke=Role.INK, width=0.35),
        Shape(ellipse((0, 0), 2.4), stroke=Role.DANGER, width=0.5),
        Label(name, Box.around((0, -13), 44, 13), 34, "display", Role.DANGER),
        Label(size, Box(-17, 6, 17, 17), 12, "display"),
        cut(disc),
    ).moved(radius + 0.1, radius + 0.1)


def _burst(radius: float) -> Geometry:
    reaches = (1, 0.66, 0.88, 0.7) * 9
    return polygon([IDENTITY.turned(10 * n).point((radius * r, 0)) for n, r in enumerate(reaches)])


def _cloud(radius: float) -> Geometry:
    puffs = (
        ellipse(IDENTITY.turned(30 * n).point((radius * (1 - size), 0)), radius * size)
        for n, size in enumerate((0.27, 0.2, 0.24) * 4)
    )
    return union([ellipse((0, 0), radius * 0.8), *puffs])


def _ruler(rules: Rules) -> Group:
    """A ruler of inches from its very end, with the game's distances along the other edge."""
    whole = Box(0, 0, _RULER_INCHES * MM_PER_INCH, _RULER_WIDTH)
    depths = (9, 3, 4.5, 3, 6.5, 3, 4.5, 3)
    eighths = (
        line((n * MM_PER_INCH / 8, 0), (n * MM_PER_INCH / 8, depths[n % 8]))
        for n in range(1, _RULER_INCHES * 8)
    )
    marks: dict[int, list[str]] = defaultdict(list)
    for inches, name in (
        (rules.doors.point_blank, gettext("Point blank")),
        (rules.variants.hunger_range, gettext("Feeding")),
        (rules.buildings.ladder, gettext("Ladder")),
        (rules.buildings.blast_radius, gettext("Blast")),
        (rules.variants.run, gettext("Run")),
        (rules.sections.side, gettext("Section")),
        (rules.sewers.sight, gettext("Dark")),
    ):
        marks[inches].append(name)
    return group(
        (
            Shape(Box.sized(n * MM_PER_INCH, 0, MM_PER_INCH, 18).polygon, Role.WASH)
            for n in range(0, _RULER_INCHES, 2)
        ),
        Shape(union(eighths), stroke=Role.INK, width=0.25, sharp=True),
        (
            Label(str(n), Box.sized(n * MM_PER_INCH - 8, 10, 7, 7), 18, "display", align="right")
            for n in range(1, _RULER_INCHES + 1)
        ),
        pictogram("ruler", 6).moved(6, 26),
        Label(gettext("Inches"), Box(10, 23, 25, 29), 11, "display", align="left"),
        (
            _distance(inches, names)
            for inches, names in marks.items()
            if 1 < inches <= _RULER_INCHES
        ),
        cut(whole.polygon),
    )


def _distance(inches: int, names: Sequence[str]) -> Group:
    x = inches * MM_PER_INCH
    return group(
        Shape(Box(x - 0.5, 19, x, _RULER_WIDTH).polygon, Role.DANGER),
        Label("\n".join(names), Box(x - 24, 19, x - 1.5, 33), 10, "display", align="right"),
    )


_SHEETS = {"blast": Member(_BLAST, "N-8", _blast_page), "gas": Member(_GAS, "N-8", _gas_page)}
TOOLS = series("template", N_("Templates and ruler"), _SHEETS, Stock.CARD)
