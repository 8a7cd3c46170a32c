"""The leaflet that takes a newcomer from sitting down to their first Fight."""

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.art.gear import gear_picture
from printkit.games.left416 import GAME
from printkit.games.left416.content import Content
from printkit.games.left416.sheets.choosing import thinned
from printkit.games.left416.sheets.figures import likeness
from printkit.games.left416.sheets.leaflet_scenes import (
    front_picture,
    line_up,
    step_picture,
    step_scenes,
)
from printkit.games.left416.sheets.posters.cast import YOU
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_TITLE = N_("Newcomer’s leaflet")
# A panel for each heading, and for each step the passages that make its caption.
_CHAPTERS = {
    N_("Sit down"): (
        ("intro-roles",),
        ("play-choose", "play-want"),
        ("intro-campaign", "intro-ending"),
    ),
    N_("Set out"): (
        ("play-speak", "play-plan"),
        ("test-roll", "test-fa", "test-nfa"),
        ("danger-failure", "danger-warning"),
    ),
    N_("Stay alive"): (
        ("fight-roll", "fight-attack"),
        ("fight-hits", "health-hits"),
        ("revelation-use", "revelation-narrate", "revelation-price"),
    ),
}
_CREATION = tuple(
    f"create-{step}" for step in ("name", "concept", "other", "scores", "kit", "goal")
)
_MOST_IN_LINE, _MOST_SPLITS, _MOST_WEAPONS = 4, 8, 3


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    yield Sheet("leaflet", gettext(_TITLE), "CC-3", partial(_compose, content), sides=2)


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    return [_outside(content), _inside(content)]


def _outside(content: Content) -> Page:
    rules = content.rules
    examples = [likeness(content, survivor).figure() for survivor in content.cast[-_MOST_IN_LINE:]]
    hero = YOU("run", away=True, holding=YOU.gun).figure
    scores = range(rules.lowest_score, rules.highest_score + 1)
    splits = [(fa, rules.points - fa) for fa in scores if rules.points - fa in scores]
    context = {
        "game": GAME.title,
        "creation": [content.passages[id_] for id_ in _CREATION],
        "passages": content.passages,
        "front_picture": partial(front_picture, hero),
        "line_up": partial(line_up, examples or [hero]),
        "splits": thinned(splits, _MOST_SPLITS),
        "weapons": [content.weapons[name] for name in rules.main_weapons[:_MOST_WEAPONS]],
        "gear_picture": gear_picture,
    }
    return Page("left416/leaflet-outside.html", context, landscape=True)


def _inside(content: Content) -> Page:
    scenes = step_scenes(content.rules)
    context = {
        "headings": [gettext(heading) for heading in _CHAPTERS],
        "steps": [
            (partial(step_picture, scenes[ids[0]]), [content.passages[id_] for id_ in ids])
            for chapter in _CHAPTERS.values()
            for ids in chapter
        ],
    }
    return Page("left416/leaflet-inside.html", context, landscape=True)


LEAFLET = SheetKind("leaflet", _TITLE, _plan, in_quick=False)
