"""The evacuation map. Players hold it, so it has none of a Mission's words for the GM."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group, restyled
from printkit.art.geometry import Box
from printkit.art.overhead.routes import compass, grid, outbreak, route, terrain
from printkit.art.settings import land, tint, view
from printkit.art.signs import pictogram
from printkit.games.left416.content import Content
from printkit.games.left416.models.scenarios import Mission, Scenario
from printkit.games.left416.sheets.figures import landmark_of, rescue_picture
from printkit.i18n import N_, gettext
from printkit.options import Ink, Options
from printkit.plan.pieces.buildings import building_picture
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_KIND = "route-map"
_MOST_MISSIONS = 5  # on a page
_LEAST_SHAPE = 1.2  # of a view: its width over its height


class _Leg(NamedTuple):
    number: int
    mission: Mission
    settings: Sequence[str]

    def views(self, box: Box) -> Group:
        """Side by side, as many as there is room for."""
        shown = self.settings[-max(1, int(box.width / box.height / _LEAST_SHAPE)) :]
        # Missions show the two ends of a view in turn.
        pan = min(0.5, box.width / len(shown) / box.height / 8)
        return group(
            group(
                Shape(cell.polygon, tint(setting, "sky").lighter(0.6)),
                view(setting, cell, pan if self.number % 2 else 1 - pan),
                Shape(cell.polygon, stroke=Role.INK, width=0.3, sharp=True),
            )
            for setting, cell in zip(shown, box.cells(len(shown)), strict=True)
        )


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for scenario in (content.scenarios[id_] for id_ in ids):
        title = gettext("Evacuation map: {scenario}", scenario=scenario.name)
        yield Sheet(_KIND, title, "CC-8R", partial(_compose, content, scenario), (scenario.id,))


def _compose(content: Content, scenario: Scenario, settings: PageSettings) -> list[Page]:
    rescue = rescue_picture(content, scenario, settings.theme)
    landmark = landmark_of(content, scenario)
    shared = {
        "scenario": scenario,
        "rescue": (rescue.picture if rescue else pictogram("run", colour=Role.SAFE)).fitted,
        "landmark": landmark and building_picture(landmark, settings.theme).fitted,
        "outbreak": lambda number, box: outbreak(box, number),
        "compass": compass,
    }
    legs = [
        _Leg(
            number,
            mission,
            [
                *dict.fromkeys(
                    each.setting or mission.setting or scenario.setting for each in mission.fights
                )
            ],
        )
        for number, mission in enumerate(scenario.missions, 1)
    ]
    size = math.ceil(len(legs) / math.ceil(len(legs) / _MOST_MISSIONS))
    return [
        Page(
            "left416/route-map.html",
            shared | {"legs": some, "map": partial(_map, scenario, some, settings.options.ink)},
            (scenario.id,),
        )
        for some in (legs[first : first + size] for first in range(0, len(legs), size))
    ]


def _map(scenario: Scenario, legs: Sequence[_Leg], ink: Ink, box: Box, **areas: Box) -> Group:
    """The route passes each Mission's number, and the sign that ends it."""
    stops = [areas["start"].centre]
    for leg in legs:
        stops += areas[f"number{leg.number}"].centre, areas[f"end{leg.number}"].centre
    # A building in the country is not in a town.
    own = (land(leg.settings[-1]) for leg in legs)
    lands = [land(scenario.setting) if each == "streets" else each for each in own]
    # Only the last Mission may reach out over the water.
    lands[:-1] = ["streets" if each == "water" else each for each in lands[:-1]]
    borders = tuple(y for _, y in stops[2:-1:2])
    ground = group() if ink is Ink.LOW else terrain(box, tuple(lands), borders, scenario.id)
    if ink is Ink.MONO:
        ground = restyled(ground, _deeper)
    return group(ground, grid(box), route(stops))


def _deeper(shape: Shape, _: float) -> Shape:
    """Pale land would print as white in greys."""
    return (
        shape._replace(fill=shape.fill.darker(0.14)) if isinstance(shape.fill, Pigment) else shape
    )


def _all(content: Content, options: Options) -> Sequence[str]:
    return content.scenarios.ids


def _usual(content: Content, options: Options) -> Sequence[str]:
    return (content.scenario.id,)


ROUTE_MAP = SheetKind(
    _KIND, N_("Evacuation map"), _plan, _all, _usual, in_quick=False, one_page=True
)
