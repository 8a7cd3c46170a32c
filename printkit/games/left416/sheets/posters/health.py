"""The poster for health and first aid: the health track acted out, and the ways back along it."""

from dataclasses import replace

from printkit.art import props
from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.signs import pictogram
from printkit.art.staging import Element, Scene, close_up, scene
from printkit.games.left416.models.gear import FirstAid
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.sheets.posters.cast import FRIEND, YOU, Throws, crowd
from printkit.games.left416.sheets.posters.continuation import continuation
from printkit.games.left416.sheets.posters.handbook import Handbook
from printkit.plan.posters import poster_page
from printkit.plan.sheets import Page, Press

_DECLINE = ("stride", "guard", "hit", "tend", "wounded")
_ELBOW_ROOM = 9  # figure units
_REMEDIES = 2  # any more go on to another page


def compose(handbook: Handbook, press: Press) -> list[Page]:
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
        "scenes": _pinned(rules),
    }
    return [
        poster_page(press, "left416/posters/health.html", "health", context),
        *continuation(handbook, press, "health", handbook.first_aid[_REMEDIES:]),
    ]


def _state(hits: int, boxes: int) -> Scene:
    """The same Survivor, the worse for each hit."""
    if hits == boxes:
        staged: list[Element] = [YOU("pinned", away=True), props.icon("skull", (0, -76), 30)]
    else:
        pose = _DECLINE[round(hits * (len(_DECLINE) - 1) / (boxes - 1))]
        staged = [YOU(pose, away=True)]
    return replace(close_up(*staged), least_width=62)


def _wounds(hits: int) -> Group:
    mark = pictogram("hit", 5, Role.DANGER)
    return group(mark.moved(5.6 * each, 0) for each in range(hits))


def _treatment(aid: FirstAid, rules: Rules) -> Scene:
    patient = YOU("wounded", away=True)
    user = patient if aid.used_on == "self" else FRIEND("tend", 104)
    people = dict.fromkeys((patient, user))
    roll = Throws(rules).passed(user) if aid.test_to_use else props.tag("No roll", (44, -98))
    return replace(scene(*people, props.gear(aid.drawing, (56, -60), 38), roll), least_width=140)


def _pinned(rules: Rules) -> dict[str, Scene]:
    held, rescuer = YOU("pinned", away=True), FRIEND("shove", 98)
    mark = props.sign("warning", "incapacitated", (-14, -84), 44)
    passed = rules.lowest_score
    return {
        "pinned-state": scene(held, mark, props.tag("No go", (42, -78), Role.SIGNAL)),
        "pinned-roll": scene(
            held,
            rescuer,
            props.die(rules.die, max(passed - 1, 1), (-22, -108), "survivor"),
            props.arrow((28, -108), (0, -108), colour=Role.SAFE),
            props.die(rules.die, passed, (50, -108), "survivor"),
        ),
        "pinned-all": scene(
            *crowd(10), held, FRIEND("pinned", 84), props.icon("skull", (88, -88), 36)
        ),
    }
