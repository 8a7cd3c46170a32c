"""The notice of variants, with pictures for Hard Mode, Round Robin GMing and the game mods."""

from collections.abc import Callable, Iterator
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Item, Shape, group
from printkit.art.gear import gear_picture
from printkit.art.geometry import IDENTITY, Box, Point, ellipse, line
from printkit.art.scenes import props
from printkit.art.scenes.staging import scene
from printkit.art.signs import arrow, pictogram, sign
from printkit.art.webs.streets import street_map
from printkit.games.left416.content import Content
from printkit.games.left416.sheets.gm.pictures import mugshot
from printkit.games.left416.sheets.posters.cast import FRIEND, NEIGHBOUR, YOU, infected
from printkit.i18n import gettext
from printkit.plan.sheets import Page, PageSettings

_ROUTE = ((14, 78), (34, 70), (30, 40), (52, 32), (60, 62), (86, 50), (84, 22))  # in hundredths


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
    yield props.plaque(gettext("GM"), 5).moved(frame.centre[0], frame.centre[1] + 1)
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
    tags = (
        props.tag(gettext("New GM"), (x - 42, -112)),
        props.tag(gettext("Old GM"), (x + 42, -112), Role.SIGNAL),
    )
    passing = props.arrow((x - 42, -125), (x + 42, -125), 0.16)
    yield scene(survivor, *tags, passing).fitted(frame.width, frame.height)


def _ensemble(content: Content, frame: Box) -> Iterator[Item]:
    leaver = FRIEND("flee")
    newcomer = NEIGHBOUR("ready").after(leaver, 8)
    tags = (
        props.tag(gettext("Out"), leaver.above(15), size=20),
        props.tag(gettext("In"), newcomer.above(15), Role.SIGNAL, 20),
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
    pub = props.tag(gettext("Last orders"), (middle, -118), Role.SIGNAL, 20)
    yield scene(attacker, defender, props.gunfire(defender), pub).fitted(frame.width, frame.height)


_DIAGRAMS = {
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


def _diagram(id_: str, content: Content, frame: Box) -> Group:
    return group(_DIAGRAMS[id_](content, frame))


def compose_variants(content: Content, settings: PageSettings) -> list[Page]:
    context = {
        "content": content,
        "painters": {id_: partial(_diagram, id_, content) for id_ in _DIAGRAMS},
        "arrow": arrow((0, 0), (5.5, 0), 0.9),
        "tougher": [
            (mugshot(hard), usual.kills, hard.kills)
            for usual, hard in zip(content.normal.specials, content.hard.specials, strict=True)
            if usual.kills != hard.kills
        ],
    }
    return [Page("left416/gm-variants.html", context, ("variants",))]
