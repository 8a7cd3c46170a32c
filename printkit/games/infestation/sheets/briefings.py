"""A scenario that is ready to play: its map, its forces and its rules."""

from collections.abc import Iterator, Sequence
from functools import partial
from string import ascii_uppercase

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, ellipse
from printkit.art.scenes.props import plaque
from printkit.art.signs import pictogram
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.places import LaidTile, Scenario
from printkit.games.infestation.sheets.art.town import laid_tile
from printkit.games.infestation.terrain.plans import ACROSS, Form, Plan, outwards
from printkit.i18n import N_
from printkit.options import Options
from printkit.plan.pages.posters import Painters
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_BADGE = 30  # across, on a tile at true size


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for id_ in ids:
        compose = partial(_compose, content, scenario := content.scenarios[id_])
        yield Sheet("briefing", scenario.name, "N-4B", compose, (id_,), gm_only=True)


def _compose(content: Content, scenario: Scenario, settings: PageSettings) -> list[Page]:
    low_ink = settings.options.low_ink
    key = list(zip(ascii_uppercase, scenario.map, strict=False))
    tiles = (
        group(
            laid_tile(content.tiles[laid.tile], laid.turn, plain=low_ink),
            plaque(letter, 24, Role.BANNER).moved(-46, -46),
            _badges(laid),
        ).moved(laid.column * ACROSS, laid.row * ACROSS)
        for letter, laid in key
    )
    context = {
        "scenario": scenario,
        "tiles": content.tiles,
        "key": key,
        "map": group(tiles, _open_exits(content, scenario.map)),
        "paint": Painters(low_ink),
    }
    return [Page("infestation/briefing.html", context, (scenario.id,))]


def _badges(laid: LaidTile) -> Iterator[Group]:
    """One for its mark and one for each group of zombies, in rows of three."""
    marks = [(laid.mark, Role.INK)] if laid.mark else []
    marks += [("infected", Role.DANGER)] * laid.zombies
    for n, (name, colour) in enumerate(marks):
        disc = Shape(ellipse((0, 0), _BADGE / 2), Role.PAPER, colour, 1.6)
        x = n % 3 - (min(len(marks), 3) - 1) / 2
        y = n // 3 - (len(marks) - 1) // 3 / 2
        yield group(disc, pictogram(name, 20, colour)).moved(x * (_BADGE + 3), y * (_BADGE + 3))


def _open_exits(content: Content, tiles: Sequence[LaidTile]) -> Iterator[Group]:
    """Numbers the exits that have no tile beyond them."""
    taken, number = {(laid.column, laid.row) for laid in tiles}, 0
    for laid in tiles:
        for bearing in Plan(Form.SQUARE, content.tiles[laid.tile].layout).bearings:
            x, y = map(round, outwards(bearing + laid.turn, 1))
            if (laid.column + x, laid.row + y) not in taken:
                number += 1
                at = IDENTITY.scaled(ACROSS).point((laid.column + 0.6 * x, laid.row + 0.6 * y))
                yield plaque(str(number), 22, Role.SIGNAL).moved(*at)


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [scenario.id for scenario in content.mapped]


def _usual(content: Content, options: Options) -> Sequence[str]:
    return [each.id for each in content.mapped if each is content.scenario or not options.quick]


BRIEFINGS = SheetKind("briefing", N_("Scenario briefings"), _plan, _choices, _usual)
