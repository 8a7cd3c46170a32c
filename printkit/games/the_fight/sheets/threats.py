"""A card for each threat, with its tell, its band and the odds of hitting it."""

from collections.abc import Iterator, Sequence
from math import ceil

from printkit.art.colour import Role
from printkit.art.drawing import Group, Item, Label, Shape, group
from printkit.art.geometry import Box, ellipse, line, rounded
from printkit.art.papercraft import panel, without_false_cuts
from printkit.art.scenes.props import skyline
from printkit.art.scenes.staging import Actor, Scene
from printkit.art.signs import pictogram
from printkit.games.the_fight.arithmetic import percent
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Threat
from printkit.games.the_fight.models.rules import Rules
from printkit.games.the_fight.sheets import cast
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.kinds import gathered
from printkit.plan.pieces.pieces_in_rows import Grid, Tile, tile_pages
from printkit.plan.sheet_ids import blank_id
from printkit.plan.sheets import Page, PageSettings

_TITLE = N_("Threat cards")
_GRID = Grid(2, 2)
_CARD = _GRID.box.grown(-2)
_INSIDE = _CARD.grown(-2.5)
_TICK, _PITCH, _NUMBER, _BETWEEN_BODIES = 4.0, 4.8, 4.2, 1.6
_TICKS_A_ROW, _MOST_TICKS, _TICK_ROWS = 15, 30, 3
_MOST_PICTURED, _WIDEST_PICTURED = 3, 215  # bodies, and the figure units that they may span


def _strip(top: float, bottom: float, across: Box = _INSIDE) -> Box:
    return across._replace(top=_CARD.top + top, bottom=_CARD.top + bottom)


_HEAD, _PICTURE, _TELL = _strip(0, 11, _CARD), _strip(14, 47, _CARD), _strip(48.5, 61)
_HABIT, _NUMBERS, _ODDS = _strip(61, 69.5), _strip(70.5, 83.5, _CARD), _strip(84.5, 99.5)
_DAMAGE = _strip(101, 115.5)
_KEY = _strip(11.4, 14.4)
_SUN = ellipse((_PICTURE.width / 2, 16), 14.5)  # in the picture's own frame
_FLAG = _HEAD._replace(left=_HEAD.right - 28)


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [*content.threats.ids, blank_id(content.threats.ids)]


def _compose(content: Content, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    blank = Tile(_GRID, _blank(content.rules), _choices(content, settings.options)[-1])
    tiles = [
        Tile(_GRID, _card(threat, content.rules), id_, f"cards/threat/{id_}")
        if (threat := content.threats.get(id_))
        else blank
        for id_ in ids
    ]
    tiles += [blank] * _GRID.to_fill_row(len(tiles))
    note = gettext("Read the tell aloud, then show the card. Damage has a track for each figure.")
    return tile_pages(tiles, gettext(_TITLE), note)


def _card(threat: Threat, rules: Rules) -> Group:
    band = rules.band_for(threat.rating)
    dry = rules.harder(band)
    numbers = (
        f"{band.name} {band.target}*",
        f"{threat.toughness}{threat.mark('toughness')}",
        f"{rules.wounds_from(threat.kind)}{threat.mark('kind')}",
        f"{threat.moves}{threat.mark('moves')}",
    )
    rating = gettext("Rating {number}", number=str(threat.rating) + threat.mark("rating"))
    odds = [[percent(skill, each) for skill in rules.skill_ratings] for each in (band, dry)]
    title = _HEAD.grown(-1)._replace(left=_INSIDE.left, right=_FLAG.left - 1)
    tell = _TELL._replace(left=_TELL.left + 11)
    return group(
        without_false_cuts(_picture(threat), _PICTURE),
        Label(threat.name, title, 22, "display", align="left"),
        _flag(threat),
        Label(
            gettext("* House values, as are the tell and the habit"),
            _KEY,
            6.5,
            "narrow",
            Role.MUTED,
            "right",
        ),
        Label(threat.tell, tell, 10.5, "italic", align="left"),
        Label(threat.habit, _HABIT, 9, "body", Role.MUTED, "left") if threat.habit else (),
        _frame(rules, rating, numbers, odds),
        _ticks(threat.toughness, threat.miniatures),
    )


def _blank(rules: Rules) -> Group:
    name = _HEAD.grown(-1.5)._replace(left=_INSIDE.left)
    rows = (_strip(y, y) for y in (11, 54.5, 61.5, 68.5))
    key = " · ".join(f"{band.ratings} {band.name} {band.target}*" for band in rules.bands)
    return group(
        Label(gettext("Name"), name, 7, "bold", Role.MUTED, "left", "top"),
        pictogram("infected", 20, Role.RULE).moved(*_strip(13, 38).centre),
        Label(key, _strip(38, 46), 9, "narrow", Role.MUTED),
        (
            Shape(line((row.left + 11, row.top), (row.right, row.top)), stroke=Role.RULE)
            for row in rows
        ),
        _frame(rules, gettext("Rating and band"), ("",) * 4, [[""] * len(rules.skill_ratings)] * 2),
        _ticks(_MOST_TICKS, 1),
    )


def _picture(threat: Threat) -> Group:
    bodies = [Actor(cast.threat(threat))]
    for number in range(1, min(threat.miniatures, _MOST_PICTURED)):
        body = Actor(cast.threat(threat, number)).after(bodies[-1], 2)
        if body.bounds.right - bodies[0].bounds.left < _WIDEST_PICTURED:
            bodies.append(body)
    width, height = _PICTURE.width, _PICTURE.height
    return group(
        Shape(_SUN, Role.WASH),
        skyline(width, height - 16, Role.PANEL).moved(0, 13.6),
        Scene(tuple(bodies), least_height=85).fitted(width, height),
    ).moved(_PICTURE.left, _PICTURE.top)


def _flag(threat: Threat) -> Group:
    fill, ink, words = (
        (Role.DANGER, Role.PAPER, gettext("Breaks a doorway"))
        if threat.breaks_doorway
        else (Role.SIGNAL, Role.ON_SIGNAL, threat.kind)
    )
    return group(
        Shape(rounded(_FLAG.polygon, 2), fill),
        pictogram("door" if threat.breaks_doorway else "infected", 6.4, ink).moved(
            _FLAG.left + 5, _FLAG.centre[1]
        ),
        Label(words, _FLAG.grown(-1)._replace(left=_FLAG.left + 9.4), 10, "display", ink, "left"),
    )


def _frame(
    rules: Rules, rating: str, numbers: Sequence[str], odds: Sequence[Sequence[str]]
) -> Group:
    """The headings, numbers and odds, which a threat's card and a blank both have."""
    return group(
        panel(rounded(_NUMBERS.polygon, 2), Role.PANEL),
        pictogram("noise", 7, Role.DANGER).moved(_TELL.left + 4, _TELL.top + 4.4),
        Label(gettext("Tell"), Box.around((_TELL.left + 4, _TELL.top + 10), 9, 3.4), 8, "display"),
        _numbers((rating, gettext("Toughness"), gettext("Wounds"), gettext("Moves")), numbers),
        _odds(
            [
                [gettext("Skill"), *map(str, rules.skill_ratings)],
                [gettext("To hit"), *odds[0]],
                [gettext("No ammo"), *odds[1]],
            ]
        ),
    )


def _numbers(captions: Sequence[str], values: Sequence[str]) -> Iterator[Item]:
    left = _NUMBERS.left
    for share, caption, value in zip((0.43, 0.21, 0.18, 0.18), captions, values, strict=True):
        cell = Box.sized(left, _NUMBERS.top, _NUMBERS.width * share, _NUMBERS.height)
        heading = cell._replace(top=cell.top + 0.7, bottom=cell.top + 4)
        yield Label(caption, heading, 7.5, "bold", Role.MUTED)
        if value:
            yield Label(value, cell._replace(top=heading.bottom), 19, "display")
        if left > _NUMBERS.left:
            yield Shape(line(*cell.corners[::3]), stroke=Role.RULE)
        left = cell.right


def _odds(rows: Sequence[Sequence[str]]) -> Iterator[Item]:
    depth, side = _ODDS.height / len(rows), 17
    for n, (caption, *values) in enumerate(rows):
        row = Box.sized(_ODDS.left, _ODDS.top + n * depth, _ODDS.width, depth)
        width = (row.width - side) / len(values)
        yield Shape(line(*row.corners[2:]), stroke=Role.RULE)
        yield Label(caption, row._replace(right=row.left + side), 7.5, "bold", Role.MUTED, "left")
        for column, value in enumerate(values):
            cell = Box.sized(row.left + side + column * width, row.top, width, depth)
            if value:
                yield Label(value, cell, 11, "display" if n == 1 else "narrow")


def _ticks(toughness: int, bodies: int) -> Iterator[Item]:
    """An unbroken track for each body, with its figure's number, for as many as fit."""
    caption = _DAMAGE._replace(right=_DAMAGE.left + 13)
    yield Label(gettext("Damage"), caption, 7.5, "bold", Role.MUTED, "left")
    step = _NUMBER + min(toughness, _TICKS_A_ROW) * _TICK + _BETWEEN_BODIES
    abreast = int((_DAMAGE.right - caption.right + _BETWEEN_BODIES) // step)
    rows_each = ceil(toughness / _TICKS_A_ROW)
    shown = max(1, min(bodies, abreast * (_TICK_ROWS // rows_each)))
    top = _DAMAGE.centre[1] - ceil(shown / abreast) * rows_each * _PITCH / 2
    for body in range(shown):
        row, column = divmod(body, abreast)
        number = Box.sized(caption.right + column * step, top + row * _PITCH, _NUMBER, _TICK)
        if bodies > 1:
            yield Label(str(body + 1), number, 8, "narrow")
        for n in range(toughness):
            down, across = divmod(n, _TICKS_A_ROW)
            box = Box.sized(number.right + across * _TICK, number.top + down * _TICK, _TICK, _TICK)
            yield Shape(box.polygon, stroke=Role.INK, width=0.25, sharp=True)


THREAT = gathered("threat", _TITLE, "F-5", _compose, _choices)
