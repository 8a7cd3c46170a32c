"""A scenario's page: a plan of who stands where, the goal, and what each notch brings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from printkit.art.colour import Role, text_on
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, ellipse
from printkit.art.scenes.props import plaque
from printkit.art.signs import pictogram, sign
from printkit.art.text.lettering import lettered
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.maps import LETTERS, ROWS, Cell, cell_of
from printkit.games.the_fight.models.scenarios import Scenario
from printkit.games.the_fight.sheets.art.floor_plan import area_names, floor_plan, square
from printkit.i18n import N_
from printkit.options import Options
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_MARK = 19.0  # across, on the map at true size
_LATER = "+"


def _wave_mark(number: str) -> Group:
    """A wave's numbered disc, which is solid for those that are there at the start."""
    fill = Role.DANGER if number == "1" else Role.PAPER
    figure = lettered(number, Box.around((0, 0), _MARK * 0.66, _MARK * 0.5))
    disc = Shape(ellipse((0, 0), _MARK / 2), fill, Role.DANGER, 1.4)
    return group(disc, Shape(figure, text_on(fill)))


def _crew_mark() -> Group:
    plate = Shape(Box.around((0, 0), _MARK - 2, _MARK - 2).polygon, Role.SIGNAL, Role.INK, 0.8)
    return group(plate, pictogram("person", _MARK * 0.7, Role.ON_SIGNAL))


def _numbers(scenario: Scenario) -> list[str]:
    return [*(str(n + 1) for n in range(len(scenario.notches))), _LATER]


def _marks(scenario: Scenario, crew: int) -> dict[Cell, list[Group]]:
    marks: dict[Cell, list[Group]] = defaultdict(list)
    for name in scenario.crew[:crew]:
        marks[cell_of(name)].append(_crew_mark())
    if scenario.exit:
        marks[cell_of(scenario.exit)].append(sign("safety", "run", _MARK))
    for number, wave in zip(_numbers(scenario), scenario.waves, strict=True):
        for cell in (cell_of(name) for each in wave.brings for name in each.squares):
            marks[cell].append(_wave_mark(number))
    return marks


def _plan_view(content: Content, scenario: Scenario, crew: int, box: Box) -> Group:
    floor, marks = content.maps[scenario.map], _marks(scenario, crew)
    edges = [(letter, (square((n, 0)).centre[0], -6.0)) for n, letter in enumerate(LETTERS)]
    edges += [(str(n + 1), (-6.0, square((0, n)).centre[1])) for n in range(ROWS)]
    names = [
        plaque(name, 8, Role.BANNER).moved(*at.centre) for name, at in area_names(floor, marks)
    ]
    names += [
        plaque(pin.name, 7).moved(*square(cell_of(pin.square)).centre).moved(0, 8.6)
        for pin in floor.pins
    ]
    return group(
        floor_plan(floor, content.rules.doorway),
        (Shape(lettered(text, Box.around(at, 7, 6)), Role.MUTED) for text, at in edges),
        names,
        (
            mark.fitted(place)
            for cell, shared in marks.items()
            for mark, place in zip(shared, square(cell).grown(-2.5).cells(len(shared)), strict=True)
        ),
    ).fitted(box)


def _compose(content: Content, scenario: Scenario, settings: PageSettings) -> list[Page]:
    crew = max(len(content.crew), settings.options.players)
    names = [*(notch.name for notch in content.rules.wheel), None]
    held = [perk for who in content.crew for perk in content.perks_of(who)]
    context = {
        "scenario": scenario,
        "starts": scenario.crew[:crew],
        "plan": partial(_plan_view, content, scenario, crew),
        "waves": list(zip(map(_wave_mark, _numbers(scenario)), names, scenario.waves, strict=True)),
        "threats": content.threats,
        "perks": [each for each in content.perks if each in held],  # a quick pack has no cards
    }
    return [poster_page(settings, "the_fight/scenario.html", scenario.id, context)]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for id_ in ids:
        scenario = content.scenarios[id_]
        yield Sheet("scenario", scenario.name, "F-12", partial(_compose, content, scenario), (id_,))


def _choices(content: Content, options: Options) -> Sequence[str]:
    return content.scenarios.ids


def _usual(content: Content, options: Options) -> Sequence[str]:
    return [content.tonight.id] if options.scenario and content.tonight else content.scenarios.ids


SCENARIO = SheetKind("scenario", N_("Scenario"), _plan, _choices, _usual)
