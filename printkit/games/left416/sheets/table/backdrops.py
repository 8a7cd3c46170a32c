"""A backdrop for each of a scenario's Missions, and a stand-up for each set piece's object."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice

from printkit.art.buildings.pen import printable
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box, ellipse, line
from printkit.art.packing import pack
from printkit.art.papercraft import VALLEY_DASH, cut, fold
from printkit.art.pictures.photos import Photo
from printkit.art.scenes.backdrops import SIZE, WING, Backdrop
from printkit.games.left416.content import Content
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.sheets.table.objects import TableObject, objects_of
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.pieces.buildings import building_front
from printkit.plan.pieces.cutting import Key, centred, cutting_page
from printkit.plan.sheet_ids import footer_ids
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock
from printkit.theme import Theme

_KIND = "backdrop"
_TICK, _GAP = 1.8, 2  # mm, like the lengths below
_ROOMS = Box(0, 0, 34, 27), Box(0, 0, 26, 22)  # for an object's picture
_LARGE_ROOMS = Box(0, 0, 58, 44), Box(0, 0, 50, 40), Box(0, 0, 42, 34)
_NARROWEST, _MARGIN, _PLATE = 26, 1.5, 7.5
_BUILDING_WIDTH = 60
_MINUTES_EACH = 1.5  # to cut out and fold a backdrop or a stand-up
_SKY_SHARE = 0.85  # of what a low frame hides
_SHADOW = Pigment.of("#c9c4bf")


def backdrop_of(scenario: Scenario, number: int) -> Backdrop:
    earlier = [scenario.setting_of(each) for each in scenario.missions[: number - 1]]
    mission = scenario.missions[number - 1]
    setting, seed = scenario.setting_of(mission), f"{scenario.id}-{number}"
    return Backdrop(setting, mission.time, mission.weather, seed, earlier.count(setting))


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for scenario in (content.scenarios[id_] for id_ in ids):
        title = gettext("Backdrops: {scenario}", scenario=scenario.name)
        pieces = len(scenario.missions) + len(_stand_ups(content, scenario))
        compose = partial(_compose, content, scenario, title)
        minutes = round(_MINUTES_EACH * pieces)
        named = footer_ids([scenario.id], usual=())
        yield Sheet(_KIND, title, "CC-8B", compose, named, Stock.CARD, minutes=minutes)


def _stand_ups(content: Content, scenario: Scenario) -> list[tuple[int, TableObject]]:
    """The objects that have no model, each with its Mission's number."""
    return [
        (plan.number, each)
        for plan in content.missions(scenario)
        for each in objects_of(content, scenario, plan)
        if not each.has_model
    ]


def _compose(
    content: Content, scenario: Scenario, title: str, settings: PageSettings
) -> list[Page]:
    numbers = range(1, len(scenario.missions) + 1)
    scenes = {number: scene_of(content, scenario, number, settings) for number in numbers}
    stand_ups = _stand_ups(content, scenario)
    backdrops = [_backdrop(*each) for each in scenes.items()]
    if len(backdrops) % 2 and not stand_ups:
        backdrops += islice(_other_settings(scenario, settings.options.low_ink), 1)
    note = gettext(
        "No glue. Fold a backdrop forward at its ticks, and stand it behind the range map."
    )
    legend = [Key.CUT, Key.VALLEY]
    if stand_ups:
        note += " " + gettext("Fold each stand-up in half, print outside.")
        legend.append(Key.MOUNTAIN)
    first, *others = (
        cutting_page(centred(pieces), title, (scenario.id,), legend, note)
        for pieces in _packed(backdrops, stand_ups, settings.theme)
    )
    pictures = tuple((f"backdrops/{scenario.id}-{n}", scene) for n, scene in scenes.items())
    return [replace(first, pictures=pictures if settings.with_pictures else ()), *others]


def _packed(
    backdrops: Sequence[Group], stand_ups: Sequence[tuple[int, TableObject]], theme: Theme
) -> list[Group]:
    """Two backdrops fill a page. The stand-ups shrink to save one, and grow on their own."""
    tried = []
    for room in _ROOMS if len(backdrops) % 2 else (*_LARGE_ROOMS, *_ROOMS):
        tried.append(pack([*backdrops, *(_stand_up(*it, room, theme) for it in stand_ups)], _GAP))
        if len(tried[-1]) <= len(backdrops) // 2 + 1:
            break
    return min(tried, key=len)


def scene_of(content: Content, scenario: Scenario, number: int, settings: PageSettings) -> Group:
    mission = scenario.missions[number - 1]
    if mission.backdrop:
        return group(Photo(mission.backdrop).filling(SIZE))
    models = {content.buildings[name].id for name in scenario.buildings}
    painted = [
        building_front(building, settings.theme, _BUILDING_WIDTH)
        for building in map(content.buildings.__getitem__, mission.buildings)
        if building.id not in models
    ]
    return _drawn(backdrop_of(scenario, number), tuple(painted), settings.options.low_ink)


@lru_cache(maxsize=12)  # A scene is the same on each paper.
def _drawn(backdrop: Backdrop, buildings: tuple[Group, ...], sparing: bool) -> Group:
    return backdrop.drawn(buildings, sparing=sparing)


def _other_settings(scenario: Scenario, sparing: bool) -> Iterator[Group]:
    """Backdrops for Fights whose setting no Mission's shows, to fill the last page."""
    shown = set(map(scenario.setting_of, scenario.missions))
    for number, mission in enumerate(scenario.missions, 1):
        for fight in mission.fights:
            if fight.setting and fight.setting not in shown and not mission.backdrop:
                other = replace(backdrop_of(scenario, number), setting=fight.setting)
                yield _backdrop(number, other.drawn(sparing=sparing))


def framed(scene: Group, box: Box) -> Group:
    """As much of a scene's middle as fills the box."""
    scale = max(box.width / SIZE.width, box.height / SIZE.height)
    hidden = SIZE.height * scale - box.height
    left, top = box.centre[0] - SIZE.centre[0] * scale, box.top - hidden * _SKY_SHARE
    return group(
        printable(scene.scaled(scale)).moved(left, top).clipped(box),
        Shape(box.grown(-0.15).polygon, stroke=Role.INK, width=0.3, sharp=True),
    )


def _backdrop(number: int, scene: Group) -> Group:
    """Only ticks show its folds, so that no line crosses the scene."""
    edge = SIZE._replace(left=0.5, right=SIZE.right - 0.5)
    folds = (WING, SIZE.right - WING)
    ends = ((-_TICK, 3), (SIZE.bottom + _TICK, SIZE.bottom - 3))
    tag = Box(edge.left, edge.bottom - 4.4, edge.left + 19, edge.bottom)
    return group(
        scene.clipped(edge),
        Shape(tag.polygon, Role.SIGNAL),
        Label(gettext("Mission {number}", number=number), tag, colour=Role.ON_SIGNAL),
        (fold(line((x, 0), (x, SIZE.bottom)), valley=True, printed=False) for x in folds),
        (
            Shape(line((x, outer), (x, inner)), stroke=Role.INK, width=0.3, dash=VALLEY_DASH)
            for x in folds
            for outer, inner in ends
        ),
        cut(edge.polygon),
    )


def _stand_up(mission: int, thing: TableObject, room: Box, theme: Theme) -> Group:
    """A tent with the same on both sides, joined along the top."""
    picture = group(thing.drawn(room, theme), shared=True)
    own = picture.bounds
    half = max(own.width / 2 + _MARGIN, _NARROWEST / 2)
    ground = own.height + 2 * _MARGIN
    side = Box(-half, 0, half, ground + _PLATE + 1)
    plate = side._replace(top=side.bottom - _PLATE)
    key = plate._replace(right=plate.left + 6)
    face = group(
        Shape(side.polygon, Role.PANEL),
        Shape(ellipse((0, ground - 0.3), own.width / 2 + 0.5, 1), _SHADOW),
        picture.moved(-own.centre[0], ground - own.bottom),
        Shape(plate.polygon, Role.WASH),
        Shape(key.polygon, Role.BANNER),
        # A bare number would be taken for a Fight's, which the table's picture shows.
        Label(gettext("M{mission}", mission=mission), key, 9, "display", Role.ON_BANNER),
        Label(
            thing.name, plate._replace(left=key.right).grown(-0.4), 9, "narrow"
        ).sized_by_length(),
    )
    return group(
        face,
        face.turned(180),
        fold(line((-half, 0), (half, 0))),
        cut(side._replace(top=-side.bottom).polygon),
    )


def _all(content: Content, options: Options) -> Sequence[str]:
    return content.scenarios.ids


def _usual(content: Content, options: Options) -> Sequence[str]:
    return (content.scenario.id,)


BACKDROPS = SheetKind(_KIND, N_("Backdrops"), _plan, _all, _usual, in_quick=False)
