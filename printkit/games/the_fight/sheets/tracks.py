"""The crew's ammunition track, and the markers and tokens of a fight."""

from collections.abc import Iterator

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box, rounded
from printkit.art.papercraft import panel
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.sheets.art.things import tally
from printkit.i18n import N_, gettext
from printkit.plan.kinds import single
from printkit.plan.pieces import token_styles
from printkit.plan.pieces.counters import TOKENS, Marker, token
from printkit.plan.pieces.pieces_in_rows import Grid, Tile, tile_pages
from printkit.plan.pieces.strip_markdown import unmarked
from printkit.plan.pieces.token_styles import Outline, Style
from printkit.plan.sheets import Page, PageSettings, Stock

_TITLE = N_("Ammunition track and markers")
_TRACK = Grid(1, 3.3)
_WARNING = Style(Role.SIGNAL, Role.ON_SIGNAL, Outline.DISC)
_DANGER = Style(Role.DANGER, Role.PAPER, Outline.OCTAGON)
_MARKERS = (  # passage, style, pictogram and copies
    ("marker-jammed", _WARNING, "wrench", 4),
    ("marker-down", _DANGER, "incapacitated", 4),
    ("marker-bleeding", _DANGER, "drop", 4),
    ("marker-hesitating", token_styles.QUIET, "question", 3),
    ("marker-fired", _WARNING, "bullet", 1),
)
_BULLETS_ABREAST = 3


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    tiles = [_track(content)]
    for name, style, icon, copies in _MARKERS:
        passage = content.passages[name]
        tiles += [Marker(style, icon, passage.title, [unmarked(passage.text)]).tile()] * copies
    note = gettext(
        "* The size of the pool is a house value. Numbered tokens count damage on a body."
    )
    return tile_pages([*tiles, *_tokens()], gettext(_TITLE), note)


def _tokens() -> Iterator[Tile]:
    row = TOKENS.columns
    yield from [token(_WARNING, gettext("Ammo"), "bullet")] * 2
    yield from [token(_DANGER, gettext("Contact"), "claw")] * (row - 2)
    yield from [token(token_styles.QUIET, "1")] * row
    yield from [token(token_styles.QUIET, "2")] * (row - 4)
    yield from [token(_WARNING, "5")] * 4


def _track(content: Content) -> Tile:
    room = _TRACK.box.grown(-4)
    rule, dry = content.passages.pick("ammunition", "roll-dry")
    words = Box(room.left + 32, room.top, room.right, room.top + 10)
    full = content.rules.ammunition
    strip = room._replace(top=room.top + 21)
    width = min(strip.width / (full + 1.5), (strip.width - 34) / full)
    boxes = (
        _box(full - n, Box.sized(strip.left + n * width, strip.top, width - 1, strip.height))
        for n in range(full)
    )
    empty = strip._replace(left=strip.left + full * width)
    inside = empty.grown(-2)
    face = group(
        gear_picture("ammo-box", Box.sized(room.left, room.top, 28, 18)),
        Label(rule.title, words._replace(right=words.right - 25), 26, "display", align="left"),
        Label(
            gettext("Full at {number}*", number=full),
            words._replace(left=words.right - 24),
            11,
            "narrow",
            align="right",
        ),
        Label(
            unmarked(rule.text),
            words._replace(top=words.bottom, bottom=strip.top - 1),
            9.5,
            "body",
            align="left",
        ),
        boxes,
        Shape(rounded(empty.polygon, 1.5), Role.PAPER, Role.DANGER, 1),
        Label("0", inside._replace(bottom=inside.top + 12), 30, "display", Role.DANGER),
        Label(
            dry.title,
            Box(inside.left, inside.top + 14, inside.right, inside.top + 20),
            11,
            "display",
        ),
        Label(unmarked(dry.text), inside._replace(top=inside.top + 21), 9, "body", anchor="top"),
    )
    return Tile(_TRACK, face)


def _box(left: int, box: Box) -> Group:
    size = min(7, (box.width - 2) / _BULLETS_ABREAST)
    x, top = box.centre[0], box.top + 21
    bullets = []
    for row, first in enumerate(range(0, left, _BULLETS_ABREAST)):
        bullets_in_row = tally("bullet", min(_BULLETS_ABREAST, left - first), size, Role.INK)
        bullets.append(bullets_in_row.moved(x - bullets_in_row.bounds.centre[0], top + row * size))
    numeral = Box(box.left, box.top + 2, box.right, box.top + 14)
    return group(
        panel(rounded(box.polygon, 1.5), Role.WASH if left == 1 else Role.PANEL),
        Label(str(left), numeral, 30, "display"),
        bullets,
    )


AMMUNITION = single("ammunition", _TITLE, "F-9", _compose, Stock.CARD)
