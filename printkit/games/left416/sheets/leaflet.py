"""The leaflet that takes a newcomer from sitting down to their first Fight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from printkit.art.drawing import Group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.art.scenes.staging import Scene
from printkit.games.left416 import GAME
from printkit.games.left416.content import Content
from printkit.games.left416.sheets.choosing import thinned
from printkit.games.left416.sheets.figures import likeness
from printkit.games.left416.sheets.leaflet_scenes import front_picture, line_up, step_scenes
from printkit.games.left416.sheets.posters.cast import YOU
from printkit.games.passages import Passage
from printkit.options import Options
from printkit.plan.layout.areas import Area
from printkit.plan.layout.measuring import Face
from printkit.plan.pages import leaflets
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_TITLE = "Newcomer’s leaflet"
# A panel for each heading, and for each step the passages that make its caption.
_CHAPTERS = {
    "Sit down": (
        ("intro-roles",),
        ("play-choose", "play-want"),
        ("intro-campaign", "intro-ending"),
    ),
    "Set out": (
        ("play-speak", "play-plan"),
        ("test-roll", "test-fa", "test-nfa"),
        ("danger-failure", "danger-warning"),
    ),
    "Stay alive": (
        ("fight-roll", "fight-attack"),
        ("fight-hits", "health-hits"),
        ("revelation-use", "revelation-narrate", "revelation-price"),
    ),
}
_CREATION = tuple(
    f"create-{step}" for step in ("name", "concept", "other", "scores", "kit", "goal")
)
# Millimetres, as in the stylesheet.
_HEADING, _STEP_GAP, _CAPTION_TITLE, _LINE, _NUMBER_WIDTH = 14, 2.5, 7, 3.7, 8
_FRONT_TEXT, _FLAP_TABLES, _LEAST_PICTURE = 86, 33, 12
_MOST_IN_LINE, _MOST_SPLITS, _MOST_WEAPONS = 4, 8, 3
_WEAPON_PICTURE = Box(0, 0, 20, 9)


@dataclass(frozen=True)
class Step:
    passages: tuple[Passage, ...]
    picture: Group
    area: Area


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    yield Sheet("leaflet", _TITLE, "CC-3", partial(_compose, content), sides=2)


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    return [_outside(content, settings), _inside(content, settings)]


def _outside(content: Content, settings: PageSettings) -> Page:
    side, rules = leaflets.outside(settings.options.paper), content.rules
    flap, _, front = side.panels
    examples = [likeness(content, survivor).figure() for survivor in content.cast[-_MOST_IN_LINE:]]
    hero = YOU("run", away=True, holding=YOU.gun).figure
    scores = range(rules.lowest_score, rules.highest_score + 1)
    splits = [(fa, rules.points - fa) for fa in scores if rules.points - fa in scores]
    weapons = [content.weapons[name] for name in rules.main_weapons[:_MOST_WEAPONS]]
    creation = [content.passages[id_] for id_ in _CREATION]
    captions = sum(_depth([passage], flap.width - _NUMBER_WIDTH, settings) for passage in creation)
    room = flap.height - _HEADING - _FLAP_TABLES - captions
    picture = min(max(room, _LEAST_PICTURE), flap.width / 2)
    context = {
        "side": side,
        "game": GAME.title,
        "creation": creation,
        "passages": content.passages,
        "front_picture": front_picture(hero, front.width, front.height - _FRONT_TEXT),
        "line_up": line_up(examples or [hero]).fitted(flap.width, picture),
        "air": max(room - picture, 0) / len(creation),
        "splits": thinned(splits, _MOST_SPLITS),
        "weapons": [(each, gear_picture(each.drawing, _WEAPON_PICTURE)) for each in weapons],
    }
    return Page("left416/leaflet-outside.html", context, landscape=True)


def _inside(content: Content, settings: PageSettings) -> Page:
    """A grid of steps, whose pictures take the height that the longest caption leaves."""
    side, scenes = leaflets.inside(settings.options.paper), step_scenes(content.rules)
    cells = [
        (tuple(content.passages[id_] for id_ in ids), area)
        for panel, steps in zip(side.panels, _CHAPTERS.values(), strict=True)
        for ids, area in zip(steps, _rows(panel, len(steps)), strict=True)
    ]
    room = min(area.height - _depth(caption, area.width, settings) for caption, area in cells)
    height = max(room, _LEAST_PICTURE)
    steps = [
        Step(caption, _framed(scenes[caption[0].id], area.width, height), area)
        for caption, area in cells
    ]
    context = {"side": side, "headings": tuple(_CHAPTERS), "steps": steps}
    return Page("left416/leaflet-inside.html", context, landscape=True)


def _framed(scene: Scene, width: float, height: float) -> Group:
    return scene.fitted(width, height, within=Box(_NUMBER_WIDTH - 2, 0, width, height))


def _rows(panel: Area, count: int) -> list[Area]:
    _, below = panel.rows(_HEADING, "1fr", gap=0)
    return below.grid(1, count, gap=_STEP_GAP)


def _depth(caption: Sequence[Passage], width: float, settings: PageSettings) -> float:
    text = " ".join(passage.text for passage in caption)
    lines = Face.body(settings.theme).lines(text, 9, width)
    return _CAPTION_TITLE + lines * _LINE


LEAFLET = SheetKind("leaflet", _TITLE, _plan, in_quick=False)
