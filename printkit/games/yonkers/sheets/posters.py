"""The briefing, the victory grid and the set-up map."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from printkit.art.buildings.spec import Kind
from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Scene, scene
from printkit.games.figures import slow_zombie
from printkit.games.yonkers.content import COMPOUND, Table, headcount
from printkit.games.yonkers.models.items import Human, Side
from printkit.games.yonkers.sheets import cast
from printkit.games.yonkers.sheets.art.models import crate_picture, standing
from printkit.games.yonkers.sheets.art.town_map import key, town_map
from printkit.games.yonkers.sheets.art.town_plan import TownPlan
from printkit.games.yonkers.sheets.public import poster
from printkit.games.yonkers.sheets.scenes import distance, queue
from printkit.games.yonkers.victory import RESULT_NAMES, Grid
from printkit.i18n import N_, gettext
from printkit.plan.kinds import single
from printkit.plan.pieces.buildings import building_picture
from printkit.plan.sheets import Page, PageSettings

_LONGEST_PARADE, _PARADE_STEP = 10, 47


def _parade(table: Table, humans: Sequence[Human]) -> Scene:
    figures = (cast.likeness(table, human).figure() for human in humans[:_LONGEST_PARADE])
    # As wide as the longest, so that both sides are drawn to one scale.
    width = _PARADE_STEP * (_LONGEST_PARADE + 0.3)
    return Scene(tuple(queue(figures, _PARADE_STEP)), least_height=112, least_width=width)


def _briefing(table: Table, settings: PageSettings) -> list[Page]:
    rules = table.rules
    leader, *_, private = cast.soldiers(table, 4)
    _, *civilians = cast.civilians(table, 4)
    runners = queue((each.figure("run") for each in civilians), 50, -10)
    guide = Actor(private.figure("ready"), 0)
    scenes = {
        "hero": scene(
            standing(building_picture(table.buildings[COMPOUND], settings.theme), (-10, 2), 150),
            Actor(leader.figure("point"), 92),
        ),
        "brief-objective": scene(
            *runners,
            Actor(private.figure("advance"), 146),
            props.arrow((196, -84), (524, -92), 0.14, Role.SAFE, 6),
            *queue(map(slow_zombie, (14, 19, 24, 4)), 56, 278, flipped=True),
            props.sign("safety", "run", (556, -62), 58),
            props.tag(gettext("Exit"), (556, -16), size=22),
        ),
        "brief-initiative": scene(
            Actor(private.figure("charge"), 0),
            Actor(slow_zombie(14, "shamble"), 124, flipped=True),
            props.tag(gettext("1st"), (4, -118), Role.SIGNAL),
            props.tag(gettext("2nd"), (120, -118)),
        ),
        "brief-coherency": scene(
            *queue((each.figure() for each in civilians[:2]), 42, -92),
            guide,
            props.speech("speech", guide),
        ),
        "brief-crates": scene(
            Actor(cast.empty_handed(civilians[-1], "search"), 0),
            standing(crate_picture(settings.theme), (112, 3), 56),
            distance(6, 112, -108, rules.crates.reach),
        ),
    }
    parades = [
        (count, side, _parade(table, [each for each in table.starting if each.counts_as is side]))
        for side, count in zip(Side, headcount(table.starting), strict=True)
        if count
    ]
    return [poster(table, settings, "briefing", scenes=scenes, parades=parades)]


def _victory(table: Table, settings: PageSettings) -> list[Page]:
    grid = Grid.of(table.rules.victory, table.everyone)
    soldiers, civilians = cast.soldiers(table, 2), cast.civilians(table, 2)
    cheering = (cast.empty_handed(each, "cheer") for each in (soldiers[1], civilians[1]))
    winners = scene(*queue(cheering, 56), Actor(soldiers[0].figure("rest"), 116))
    results = {result: gettext(name) for result, name in RESULT_NAMES.items()}
    return [poster(table, settings, "victory", grid=grid, results=results, scene=winners)]


def _set_up(table: Table, settings: PageSettings) -> list[Page]:
    plan = TownPlan.of(table.rules, table.buildings[COMPOUND], settings.options.scale)
    crowd = scene(*queue(map(slow_zombie, (24, 19, 14, 4)), 46, flipped=True))
    models = (each for each in table.buildings if each.shape is Kind.BUILDING)
    town = partial(town_map, plan, [each.name for each in models if each.id != COMPOUND])
    return [poster(table, settings, "set-up", scene=crowd, town_map=town, key=key)]


BRIEFING = replace(single("briefing", N_("Briefing"), "Y-1", _briefing), poster=True)
VICTORY = replace(single("victory", N_("Victory grid"), "Y-4", _victory), poster=True)
SET_UP = single("set-up", N_("Set-up map"), "Y-5", _set_up)
