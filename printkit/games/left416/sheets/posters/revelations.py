"""The poster for Revelations and Goals: three short strips, each of which forks."""

from printkit.art.colour import Role
from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.art.scenes import props
from printkit.art.scenes.staging import Scene, close_up, scene
from printkit.art.signs import balloon
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.sheets.posters.cast import FRIEND, YOU, hits, infected
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.i18n import ngettext
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings


def compose(content: PosterContent, settings: PageSettings) -> list[Page]:
    context = {"passages": content.passages, "scenes": _scenes(content.rules), "balloon": _balloon}
    return [poster_page(settings, "left416/posters/revelations.html", "revelations", context)]


def _balloon(box: Box) -> Group:
    """Its tail takes the left of the box."""
    inside = box.grown(-0.5)
    return balloon(inside._replace(left=box.width / 8), (inside.left, box.height / 6))


def _scenes(rules: Rules) -> dict[str, Scene]:
    speaker, urging = YOU("point", 0, away=True), YOU("beckon", away=True)
    running = FRIEND("flee", 104, away=True)
    rerolls = ngettext("{count} reroll", "{count} rerolls", rules.rerolls)
    earned = ngettext("+{count} Revelation", "+{count} Revelations", rules.earned_revelations)
    return {
        "hero": close_up(YOU("guard", away=True)),
        "revelation-use": scene(
            infected(10), YOU("flee", 70, away=True), props.sign("safety", "run", (96, -122), 28)
        ),
        "revelation-narrate": scene(
            speaker,
            props.speech("exclamation", speaker),
            FRIEND("hit", 78),
        ),
        "revelation-isolated": close_up(
            YOU("sneak", 0), props.sign("warning", "isolated", (62, -62), 50)
        ),
        "revelation-disarmed": close_up(
            YOU("hit", 0, away=True),
            props.gear(YOU.gun, (68, -66), 50),
            props.icon("cross", (66, -24), 24, Role.DANGER),
        ),
        "revelation-give-test": scene(
            urging,
            props.speech("run", urging),
            running,
            props.die(rules.die, rules.lowest_score, (-46, -90), "survivor"),
        ),
        "revelation-give-hit": scene(
            props.impact((22, -64), 46),
            YOU("hit", 40),
            infected(7, -14),
            FRIEND("run", 104, away=True),
            hits(1, (16, -114)),
        ),
        "goal-complete": scene(
            YOU("cheer", away=True),
            props.icon("flag", (-48, -24), 48, Role.SAFE),
            props.sign("command", "reroll", (68, -78), 38),
            props.tag(rerolls, (68, -38), Role.SIGNAL),
        ),
        "goal-abandon": scene(
            YOU("wounded"),
            props.sign("prohibition", "flag", (-62, -58), 42),
            props.tag(earned, (-20, -104), Role.SIGNAL),
        ),
    }
