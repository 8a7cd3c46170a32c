"""A scenario's briefing, and for each Mission its story, its Fights and boxes to tick."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Item, Label, Shape, group
from printkit.art.gear import gear_picture
from printkit.art.geometry import MM_PER_POINT, Box, ellipse
from printkit.art.text.lettering import line_width
from printkit.art.text.numerals import numeral
from printkit.games.left416.content import Content
from printkit.games.left416.missions import MissionPlan
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.set_pieces import placing, set_piece_rules
from printkit.games.left416.sheets.figures import likeness
from printkit.games.left416.sheets.gm.attacks import attack_of
from printkit.games.left416.sheets.gm.pictures import fight_picture, mugshot
from printkit.games.left416.sheets.gm.table_plan import TablePlan
from printkit.games.left416.sheets.people import face, likeness_of, photo
from printkit.games.left416.sheets.table.backdrops import framed, scene_of
from printkit.games.left416.sheets.table.objects import objects_of
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind
from printkit.plan.splitting import even_parts

_KIND = "mission"
_LEDGER_WIDTH = 57  # mm, like the lengths below
_TOKENS_ACROSS, _SMALL_TOKENS_ACROSS, _GAINED_TOKENS = 6, 12, 12
_TOKEN, _SMALL_TOKEN, _BETWEEN_TOKEN_ROWS = 8.2, 4.5, 1
_KILL, _KILL_STEP, _KILLS_ACROSS = 4.2, 4.7, 10
_ROWS_OF_A_SPECIAL, _ROWS_OF_TOKENS = 3, 2  # in rows of a kill track
# A ledger of more rows is likely to leave no room for the picture of the table, or to flow on.
_SHORT_LEDGER, _FULL_LEDGER = 25, 33
_FIVE, _BETWEEN_FIVES, _TRACK_CAPTION = 5, 1.4, 9
_LEAST_SCENE, _SCENE_TITLE, _GUTTER = 42, 7.5, 1.2
_MOST_SCENES_ACROSS = 3
_NAME_SIZE, _LEAST_SIZE = 13, 6  # points


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for scenario in (content.scenarios[id_] for id_ in ids):
        compose = partial(_compose, content, scenario)
        title = gettext("Missions: {scenario}", scenario=scenario.name)
        yield Sheet(_KIND, title, "CC-7", compose, (scenario.id,), gm_only=True)


def _compose(content: Content, scenario: Scenario, settings: PageSettings) -> list[Page]:
    faces = {person.id: face(likeness_of(scenario, person)) for person in scenario.people}
    shared = {"content": content, "scenario": scenario, "faces": faces}
    pages, earlier_fights = [], 0
    if _needs_briefing(scenario, settings.options):
        briefing = shared | _briefing(content, scenario)
        briefing["scenes"] = partial(_scenes, content, scenario, settings)
        pages.append(Page("left416/briefing.html", briefing, (scenario.id,)))
    for plan in content.missions(scenario):
        mission = plan.mission
        setting = mission.setting or scenario.setting
        hooks = [(content.survivors[hook.survivor], hook.chance) for hook in mission.hooks]
        finale = scenario.finale if plan.number == len(scenario.missions) else None
        # Fights share the page with a plain Mission's story, and face a fuller one's.
        story = mission.meets, mission.what_if, mission.handouts, mission.truth, hooks, finale
        # A quick pack has no stand-ups to name.
        objects = [] if settings.options.quick else objects_of(content, scenario, plan)
        rows = _ledger_rows(plan)
        context = shared | {
            "plan": plan,
            "finale": finale,
            "is_spread": any(story),
            "people": [
                (person, partial(photo, likeness_of(scenario, person)))
                for person in map(scenario.cast.__getitem__, mission.meets)
            ],
            "hooks": [(who, face(likeness(content, who)), chance) for who, chance in hooks],
            "set_pieces": {
                fight: set_piece_rules(fight, content.players, content.rules)
                for fight in mission.fights
            },
            "placings": {each.piece: placing(each.piece, each.name) for each in objects},
            "table_plan": TablePlan(content, scenario, plan, objects, settings),
            "is_ledger_long": rows > _SHORT_LEDGER,
            "attacks": {special.id: attack_of(special, content) for special in content.specials},
            "fights": [
                (fight, partial(fight_picture, content, fight, setting, number))
                for number, fight in enumerate(plan.fights, earlier_fights)
            ],
            "temptations": [
                (offer, finds, [gear_picture(item.drawing, Box(0, 0, 12.5, 10)) for item in finds])
                for offer in plan.mission.temptations
                for finds in [list(map(content.gear, offer.finds))]
            ],
            "ledger_width": _LEDGER_WIDTH,
            "circles": _circles(plan.tokens, small=rows > _FULL_LEDGER),
            "circles_beside_table": _circles(plan.tokens, small=rows > _SHORT_LEDGER),
            "allotments": [
                (special, uses, mugshot(special), _kill_track(special.kills, gettext("KILLS")))
                for special, uses in plan.allotments
            ],
        }
        if any(story):
            pages.append(Page("left416/mission-story.html", context, (scenario.id,)))
        pages.append(Page("left416/mission.html", context, (scenario.id,)))
        earlier_fights += len(plan.fights)
    return pages


def _ledger_rows(plan: MissionPlan) -> int:
    tracked = ((each.kills, uses) for each, uses in plan.allotments if each.kills > 1)
    rows = sum(uses * math.ceil(kills / _KILLS_ACROSS) for kills, uses in tracked)
    rows += _ROWS_OF_TOKENS * math.ceil(plan.tokens / _TOKENS_ACROSS)
    return rows + _ROWS_OF_A_SPECIAL * len(plan.allotments)


def _needs_briefing(scenario: Scenario, options: Options) -> bool:
    """A quick pack has no spider sheet, which is where the broadcast and opening also are."""
    start = options.quick and (scenario.broadcast or scenario.opening)
    return any((start, scenario.truth, scenario.any_goal, scenario.people, scenario.extras))


def _briefing(content: Content, scenario: Scenario) -> dict[str, object]:
    cast, numbered = scenario.cast, list(enumerate(scenario.missions, 1))
    hooked = [
        (number, [content.survivors[hook.survivor].name for hook in each.hooks])
        for number, each in numbered
        if each.hooks
    ]
    return {
        "cast": [
            (person, [number for number, each in numbered if person in map(cast.get, each.meets)])
            for person in cast
        ],
        "hooked": hooked,
        "extras": [(extra, list(map(content.gear, extra.finds))) for extra in scenario.extras],
    }


def _scenes(content: Content, scenario: Scenario, settings: PageSettings, box: Box) -> Group:
    """Each Mission's scene with its number and name, if the box has room for them all."""
    room = box.grown(_GUTTER)._replace(top=box.top + 2 * _GUTTER, bottom=box.bottom)
    columns = math.ceil(len(scenario.missions) / max(1, room.height // _LEAST_SCENE))
    if room.height < _LEAST_SCENE or columns > _MOST_SCENES_ACROSS:
        return group()
    rows = even_parts(list(enumerate(scenario.missions, 1)), columns)
    return group(
        _titled(scene_of(content, scenario, number, settings), number, mission.name, cell)
        for row, strip in zip(rows, room.cells(1, len(rows)), strict=True)
        for (number, mission), cell in zip(row, strip.cells(len(row)), strict=True)
    )


def _titled(scene: Group, number: int, name: str, cell: Box) -> Group:
    frame = cell.grown(-_GUTTER)
    key = Box.sized(frame.left, frame.top, _SCENE_TITLE, _SCENE_TITLE)
    bar = key._replace(left=key.right, right=frame.right)
    words = bar.grown(-0.8)._replace(left=bar.left + 2)
    # One line is sure to fit. A name too long for that is left to the Mission's own page.
    size = min(_NAME_SIZE, 0.95 * words.width / MM_PER_POINT / max(line_width(name, "display"), 1))
    return group(
        framed(scene, frame._replace(top=key.bottom)),
        Shape(bar.polygon, Role.BANNER),
        Shape(key.polygon, Role.SIGNAL),
        Label(str(number), key, 16, "display", Role.ON_SIGNAL),
        Label(name, words, size, "display", Role.ON_BANNER, "left") if size >= _LEAST_SIZE else (),
    )


def _circles(tokens: int, small: bool) -> tuple[list[Group], list[Group]]:
    """The rows for the tokens that are given, and for those that may be gained."""
    given = _token_rows(tokens, numbered=True, small=small)
    return given, _token_rows(_GAINED_TOKENS, numbered=False, small=small)


@cache
def _token_rows(count: int, numbered: bool, small: bool) -> list[Group]:
    """Circles to cross off. Those with no number are dashed, for tokens that may be gained."""
    rows = []
    size, across = (_SMALL_TOKEN, _SMALL_TOKENS_ACROSS) if small else (_TOKEN, _TOKENS_ACROSS)
    step = (_LEDGER_WIDTH - size) / (across - 1)
    row = Box(0, 0, _LEDGER_WIDTH, size + _BETWEEN_TOKEN_ROWS)
    for first in range(1, count + 1, across):
        shapes = []
        for number in range(first, min(first + across, count + 1)):
            centre = (number - first) * step + size / 2, size / 2
            ring = ellipse(centre, size / 2 - 0.3)
            if numbered:
                shapes.append(Shape(ring, stroke=Role.INK, width=0.32))
                shapes.append(
                    Shape(numeral(number, centre, 7 if small else 10, "narrow"), Role.MUTED)
                )
            else:
                shapes.append(Shape(ring, stroke=Role.MUTED, width=0.25, dash=(0.7, 0.85)))
        rows.append(group(group(shapes).clipped(row), shared=True))
    return rows


@cache
def _kill_track(kills: int, caption: str) -> Group:
    """A box for each kill. Every fifth has its number, and the last stands out."""
    beside = Box(0, 0, _TRACK_CAPTION, _KILL)
    items: list[Item] = [Label(caption, beside, 7, "bold", Role.MUTED, "left")]
    for kill in range(1, kills + 1):
        row, column = divmod(kill - 1, _KILLS_ACROSS)
        left = beside.right + column * _KILL_STEP + column // _FIVE * _BETWEEN_FIVES
        box, last = Box.sized(left, row * _KILL_STEP, _KILL, _KILL), kill == kills
        fill = Role.SIGNAL if last else None
        items.append(Shape(box.grown(-0.11).polygon, fill, Role.INK, 0.22, sharp=True))
        if last:
            items.append(Label(str(kill), box, 7, "bold", Role.ON_SIGNAL))
        elif kill % _FIVE == 0:
            items.append(Label(str(kill), box, 7, "body", Role.MUTED))
    height = math.ceil(kills / _KILLS_ACROSS) * _KILL_STEP
    return group(group(items).clipped(Box(0, 0, _LEDGER_WIDTH, height)), shared=True)


def _all(content: Content, options: Options) -> Sequence[str]:
    return content.scenarios.ids


def _usual(content: Content, options: Options) -> Sequence[str]:
    return (content.scenario.id,)


MISSION = SheetKind(_KIND, N_("Mission trackers"), _plan, _all, _usual)
