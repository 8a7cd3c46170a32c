"""The poster for Revelations and Goals: three short strips, each of which forks."""

from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Scene, close_up, scene
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.passages import COUNTED
from printkit.games.left416.sheets.posters.cast import FRIEND, YOU, hits, infected
from printkit.games.left416.sheets.posters.handbook import Handbook
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings


def compose(handbook: Handbook, settings: PageSettings) -> list[Page]:
    context = {"passages": handbook.passages, "scenes": _scenes(handbook.rules)}
    return [poster_page(settings, "left416/posters/revelations.html", "revelations", context)]


def _scenes(rules: Rules) -> dict[str, Scene]:
    speaker, urging = YOU("guard", 0, away=True), YOU("beckon", away=True)
    running = FRIEND("flee", 104, away=True)
    rerolls = COUNTED["rerolls"][rules.rerolls]
    earned = COUNTED["revelations"][rules.earned_revelations]
    return {
        "hero": close_up(YOU("guard", away=True)),
        "revelation-use": scene(
            infected(1), YOU("flee", 70, away=True), props.sign("safety", "run", (96, -122), 28)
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
            infected(1, -14),
            running,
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
            props.tag(f"+{earned}", (-20, -104), Role.SIGNAL),
        ),
    }
