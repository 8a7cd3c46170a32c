"""The poster for health and first aid: the health track acted out, and the ways back along it."""

from dataclasses import replace

from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.scenes import props
from printkit.art.scenes.staging import Element, Scene, close_up, scene
from printkit.art.signs import pictogram
from printkit.games.left416.models.gear import FirstAid
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.sheets.posters.cast import FRIEND, YOU, Throws, crowd, pouncer
from printkit.games.left416.sheets.posters.continuation import continuation
from printkit.games.left416.sheets.posters.handbook import Handbook
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_DECLINE = ("stride", "guard", "hit", "tend", "wounded")
_ELBOW_ROOM = 9  # figure units
_REMEDIES = 2  # any more go on to another page


def compose(handbook: Handbook, settings: PageSettings) -> list[Page]:
    rules, remedies = handbook.rules, handbook.first_aid[:_REMEDIES]
    boxes = len(rules.health)
    states = [_state(hits, boxes) for hits in range(boxes + 1)]
    context = {
        "rules": rules,
        "passages": handbook.passages,
        "instructions": handbook.instructions,
        "states": states,
        "shares": [f"{state.bounds.width + _ELBOW_ROOM}fr" for state in states],
        "wounds": _wounds,
        "remedies": [(aid, _treatment(aid, rules)) for aid in remedies],
        "scenes": _pinned(handbook),
    }
    return [
        poster_page(settings, "left416/posters/health.html", "health", context),
        *continuation(handbook, settings, "health", handbook.first_aid[_REMEDIES:]),
    ]


def _state(hits: int, boxes: int) -> Scene:
    """The same Survivor, the worse for each hit."""
    if hits == boxes:
        staged: list[Element] = [YOU("fallen", away=True), props.icon("skull", (0, -56), 30)]
    else:
        pose = _DECLINE[round(hits * (len(_DECLINE) - 1) / (boxes - 1))]
        staged = [YOU(pose, away=True)]
    return replace(close_up(*staged), least_width=62)


def _wounds(hits: int) -> Group:
    mark = pictogram("hit", 5, Role.DANGER)
    return group(mark.moved(5.6 * each, 0) for each in range(hits))


def _treatment(aid: FirstAid, rules: Rules) -> Scene:
    patient = YOU("wounded", away=True)
    user = patient if aid.used_on == "self" else FRIEND("tend", 92)
    people = dict.fromkeys((patient, user))
    roll = Throws(rules).passed(user) if aid.test_to_use else props.tag("No roll", (44, -98))
    return replace(scene(*people, props.gear(aid.drawing, (40, -68), 34), roll), least_width=120)


def _pinned(handbook: Handbook) -> dict[str, Scene]:
    beast = replace(pouncer(handbook.specials), y=-6)
    held = YOU("pinned", beast.bounds.right - 12)
    rescuer = FRIEND("shove").after(held, -12)
    throws, passed = Throws(handbook.rules), handbook.rules.lowest_score
    theirs = throws.survivor(passed, rescuer)
    x, y = theirs.centre
    return {
        "pinned-state": close_up(
            held, beast, props.tag("No go", (held.head[0], -74), Role.SIGNAL, 16)
        ),
        "pinned-roll": scene(
            rescuer,
            held,
            beast,
            theirs,
            props.arrow((x - 22, y), (x - 48, y), colour=Role.SAFE),
            props.die(handbook.rules.die, max(passed - 1, 1), (x - 70, y), "survivor"),
        ),
        "pinned-all": scene(
            *crowd(10),
            YOU("pinned", away=True),
            FRIEND("pinned", 84),
            props.icon("skull", (88, -88), 36),
        ),
    }
