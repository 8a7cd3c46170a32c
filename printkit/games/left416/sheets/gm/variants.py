"""A diagram for each variant: Hard Mode, Round Robin GMing and the game mods."""

from collections.abc import Callable, Iterator

from printkit.art.colour import Role
from printkit.art.drawing import Group, Item, Label, Shape, group
from printkit.art.gear import gear_picture
from printkit.art.geometry import IDENTITY, Box, Point, ellipse, line
from printkit.art.scenes import props
from printkit.art.scenes.staging import scene
from printkit.art.signs import arrow, pictogram, sign
from printkit.art.webs.streets import street_map
from printkit.games.left416.content import Content
from printkit.games.left416.sheets.gm.pictures import mugshot
from printkit.games.left416.sheets.posters.cast import FRIEND, NEIGHBOUR, YOU, infected
from printkit.plan.layout.areas import GUTTER, cells

_TEXT_AND_TITLES = 133  # mm of the page's height, as in gm-variants.css
_MOST_BARS, _MOST_SPECIALS = 6, 3
_ROUTE = ((14, 78), (34, 70), (30, 40), (52, 32), (60, 62), (86, 50), (84, 22))  # in hundredths


def _less_health(content: Content, frame: Box) -> Iterator[Item]:
    names = content.normal.rules.health
    lost = len(names) - len(content.hard.rules.health)
    rows = cells(frame.grown(-2.5), rows=len(names))
    for index, (name, row) in enumerate(zip(names, rows, strict=True)):
        side = min(row.height - 0.8, 5.5)
        box = Box.around((row.left + 4, row.centre[1]), side, side)
        yield Shape(box.polygon, Role.PAPER, Role.INK, 0.35, sharp=True)
        words = row._replace(left=row.left + 9)
        colour = Role.DANGER if index < lost else Role.INK
        yield Label(name, words, min(row.height * 2.3, 13), "display", colour, "left")
        if index < lost:
            yield pictogram("cross", side * 1.25, Role.DANGER).moved(*box.centre)
            strike = line((words.left - 1, words.centre[1]), (words.right, words.centre[1]))
            yield Shape(strike, stroke=Role.DANGER, width=0.4)


def _worse_horde(content: Content, frame: Box) -> Iterator[Item]:
    """HA for each number of Horde tokens, as a bar chart."""
    horde = content.hard.rules.horde
    chart = frame.grown(-2)._replace(bottom=frame.bottom - 9)
    caption = Box(frame.left, frame.bottom - 4.4, frame.right, frame.bottom - 1)
    yield Label("HA, by Horde tokens in the Fight", caption)
    for tokens, column in enumerate(cells(chart, columns=_MOST_BARS), 1):
        ability = horde.current(attackers=2, tokens=tokens)
        top = column.bottom - max(column.height * ability / horde.ceiling, 6)
        bar = Box(column.left + 0.4, top, column.right - 0.4, column.bottom)
        yield Shape(bar.polygon, Role.SIGNAL, Role.INK, 0.3, sharp=True)
        yield Label(str(ability), bar._replace(bottom=top + 6), 14, "display", Role.ON_SIGNAL)
        yield Label(str(tokens), Box.sized(bar.left, bar.bottom + 0.4, bar.width, 4), 9)


def _tougher_specials(content: Content, frame: Box) -> Iterator[Item]:
    pairs = zip(content.normal.specials, content.hard.specials, strict=True)
    changed = [pair for pair in pairs if pair[0].kills != pair[1].kills][:_MOST_SPECIALS]
    if not changed:
        yield sign("prohibition", "claw", frame.height * 0.6).moved(*frame.centre)
    for (usual, hard), row in zip(changed, cells(frame.grown(-2), rows=len(changed)), strict=True):
        y, side = row.centre[1], min(row.height - 1.5, 14)
        yield mugshot(hard).fitted(Box.around((row.left + 7, y), side, side))
        yield Label(str(usual.kills), Box.around((row.right - 21, y), 7, 6), 14, "display")
        yield arrow((row.right - 17, y), (row.right - 11.5, y), 0.9)
        after = Box.around((row.right - 5, y), 11, 9)
        yield Label(str(hard.kills), after, 24, "display", Role.DANGER)


def _reward(content: Content, frame: Box) -> Iterator[Item]:
    winner = YOU("cheer")
    trophy = props.icon("trophy", (winner.bounds.left - 30, -24), 48)
    friend = NEIGHBOUR("cheer").after(winner, 0)
    yield scene(trophy, winner, friend).fitted(frame.width, frame.height)


def _rotation(content: Content, frame: Box) -> Iterator[Item]:
    """The table from above, with the GM's badge on its way to the next seat."""
    seats = content.players + 1
    reach = min(frame.width, frame.height) / 2 - 5

    def at(degrees: float, radius: float) -> Point:
        return IDENTITY.turned(degrees).moved(*frame.centre).point((0, -radius))

    table = reach - 4.4
    yield Shape(ellipse(frame.centre, table), Role.WASH, Role.INK, 0.4)
    yield arrow(at(-60, table - 3), at(60, table - 3), 1, bend=0.25, colour=Role.DANGER)
    yield props.plaque("GM", 5).moved(frame.centre[0], frame.centre[1] + 1)
    for seat in range(seats):
        drawing = sign("command", "infected", 7) if seat == 0 else _seat()
        yield drawing.moved(*at(360 * (seat - 0.5) / seats, reach))


def _seat() -> Group:
    return group(Shape(ellipse((0, 0), 3.4), Role.PAPER, Role.INK, 0.3), pictogram("person", 5))


def _handover(content: Content, frame: Box) -> Iterator[Item]:
    giver = NEIGHBOUR("beckon", away=True)
    taker = YOU("point").after(giver, 14)
    middle = (giver.bounds.right + taker.bounds.left) / 2
    guide = props.sign("command", "book", (middle, -112), 36)
    yield scene(giver, taker, guide).fitted(frame.width, frame.height)


def _shuffle(content: Content, frame: Box) -> Iterator[Item]:
    """One Survivor, handed from the new GM to the old."""
    survivor = YOU("ready")
    x = survivor.bounds.centre[0]
    tags = props.tag("New GM", (x - 42, -112)), props.tag("Old GM", (x + 42, -112), Role.SIGNAL)
    passing = props.arrow((x - 42, -125), (x + 42, -125), 0.16)
    yield scene(survivor, *tags, passing).fitted(frame.width, frame.height)


def _ensemble(content: Content, frame: Box) -> Iterator[Item]:
    leaver = FRIEND("flee")
    newcomer = NEIGHBOUR("ready").after(leaver, 8)
    tags = (
        props.tag("Out", leaver.above(15), size=20),
        props.tag("In", newcomer.above(15), Role.SIGNAL, 20),
    )
    yield scene(leaver, newcomer, *tags).fitted(frame.width, frame.height)


def _shortage(drawing: str) -> Callable[[Content, Box], Iterator[Item]]:
    """The worst roll, and the gear that it costs."""

    def diagram(content: Content, frame: Box) -> Iterator[Item]:
        sides, (x, y) = content.rules.die, frame.centre
        yield gear_picture(drawing, Box.around((x + 5, y - 2), 27, 20))
        yield props.any_die(sides, sides, 14, "survivor").moved(frame.left + 9, frame.bottom - 9)
        yield pictogram("cross", 11, Role.DANGER).moved(frame.right - 8, frame.bottom - 8)

    return diagram


def _real_map(content: Content, frame: Box) -> Iterator[Item]:
    place = IDENTITY.scaled(frame.width / 100, frame.height / 100)
    way = [place.point(turn) for turn in _ROUTE]
    yield street_map(frame, "route", 9, Role.WASH)
    yield Shape(line(*way), stroke=Role.DANGER, width=0.8, dash=(1.6, 1.4))
    yield from (sign("safety", "house", 6.5).moved(*stop) for stop in (way[0], way[3]))
    yield sign("command", "helicopter", 10).moved(*way[-1])


def _another_goal(content: Content, frame: Box) -> Iterator[Item]:
    attacker = infected(1)
    defender = FRIEND("aim").after(attacker, 12)
    middle = (attacker.bounds.left + defender.bounds.right) / 2
    pub = props.tag("Last orders", (middle, -118), Role.SIGNAL, 20)
    yield scene(attacker, defender, props.gunfire(defender), pub).fitted(frame.width, frame.height)


_DIAGRAMS = {
    "hard-health": _less_health,
    "hard-horde": _worse_horde,
    "hard-specials": _tougher_specials,
    "hard-reward": _reward,
    "robin-rotate": _rotation,
    "robin-handover": _handover,
    "robin-shuffle": _shuffle,
    "robin-ensemble": _ensemble,
    "mod-ammunition": _shortage("uzi"),
    "mod-breakage": _shortage("radio"),
    "mod-map": _real_map,
    "mod-premise": _another_goal,
}


def diagrams(content: Content, page: Box) -> dict[str, Group]:
    """By the id of the passage that each one teaches, framed to go four across and three down."""
    frame = Box(0, 0, (page.width - 3 * GUTTER) / 4, (page.height - _TEXT_AND_TITLES) / 3)
    return {
        id_: group(
            Shape(frame.polygon, Role.PANEL),
            draw(content, frame),
            Shape(frame.grown(-0.12).polygon, stroke=Role.MUTED, width=0.22, sharp=True),
        ).clipped(frame)
        for id_, draw in _DIAGRAMS.items()
    }
