"""The poster for health and first aid: the health track acted out, and the ways back along it."""

from dataclasses import replace

from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.scenes import props
from printkit.art.scenes.staging import Element, Scene, close_up, scene
from printkit.art.signs import pictogram
from printkit.games.left416.models.gear import FirstAid
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.sheets.posters.cast import FRIEND, YOU, ShownDice, crowd, pouncer
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.games.left416.sheets.posters.continuation import continuation, split
from printkit.i18n import gettext
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_DECLINE = ("stride", "guard", "hit", "tend", "wounded")
_ELBOW_ROOM = 9  # figure units
_FIRST_COLUMN = 0.15  # the least share of the others' width, which leaves room for its label
_MOST_REMEDIES = 3
_WOUND = 4.5  # mm


def compose(content: PosterContent, settings: PageSettings) -> list[Page]:
    rules = content.rules
    remedies, rest = split(content.first_aid, _MOST_REMEDIES)
    boxes = len(rules.health)
    states = [_state(hits, boxes) for hits in range(boxes + 1)]
    widths = [state.bounds.width + _ELBOW_ROOM for state in states]
    widths[0] = max(widths[0], _FIRST_COLUMN * sum(widths[1:]))
    context = {
        "rules": rules,
        "passages": content.passages,
        "instructions": content.instructions,
        "states": states,
        "shares": [width / sum(widths) for width in widths],
        "state_picture": _state_picture,
        "remedies": [(aid, _treatment(aid, rules)) for aid in remedies],
        "scenes": _pinned(content),
    }
    return [
        poster_page(settings, "left416/posters/health.html", "health", context),
        *continuation(content, settings, "health", rest),
    ]


def _state(hits: int, boxes: int) -> Scene:
    """The same Survivor, the worse for each hit."""
    if hits == boxes:
        staged: list[Element] = [YOU("fallen", away=True), props.icon("skull", (0, -56), 30)]
    else:
        pose = _DECLINE[round(hits * (len(_DECLINE) - 1) / (boxes - 1))]
        staged = [YOU(pose, away=True)]
    return replace(close_up(*staged), least_width=62)


def _state_picture(state: Scene, hits: int, box: Box) -> Group:
    """Under a mark for each hit."""
    size = min(_WOUND, box.width / (hits + 1))
    mark = pictogram("hit", size * 0.9, Role.DANGER)
    marks = (mark.moved(box.centre[0] + size * (n - (hits - 1) / 2), _WOUND) for n in range(hits))
    action = box._replace(top=1.4 * _WOUND)
    return group(state.fitted(box.width, box.height, action, Role.SCENERY), marks)


def _treatment(aid: FirstAid, rules: Rules) -> Scene:
    alone = aid.used_on == "self"
    patient = YOU("tend" if alone else "wounded", -12 * alone, away=True)
    user = patient if alone else FRIEND("tend", 92)
    people = dict.fromkeys((patient, user))
    roll = (
        ShownDice(rules).passed(user)
        if aid.test_to_use
        else props.tag(gettext("No roll"), (44, -98))
    )
    return replace(scene(*people, props.gear(aid.drawing, (40, -68), 34), roll), least_width=120)


def _pinned(content: PosterContent) -> dict[str, Scene]:
    beast = replace(pouncer(content.specials), y=-6)
    held = YOU("pinned", beast.bounds.right - 12)
    risen = pouncer(content.specials, "stand")
    freed = YOU("wounded").after(risen, -42)
    rescuer = FRIEND("shove").after(freed, -22)
    shown, passed = ShownDice(content.rules), content.rules.lowest_score
    theirs = shown.survivor(passed, rescuer)
    x, y = theirs.centre
    return {
        "pinned-state": close_up(
            held, beast, props.tag(gettext("No go"), (held.head[0], -74), Role.SIGNAL, 16)
        ),
        "pinned-roll": scene(
            rescuer,
            risen,
            freed,
            theirs,
            props.arrow((x - 22, y), (x - 48, y), colour=Role.SAFE),
            props.die(content.rules.die, max(passed - 1, 1), (x - 70, y), "survivor"),
        ),
        "pinned-all": scene(
            *crowd(9, 10),
            YOU("pinned", away=True),
            FRIEND("pinned", 84),
            props.icon("skull", (88, -88), 36),
        ),
    }
