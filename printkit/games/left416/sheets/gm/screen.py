"""The GM's screen: a Fight from first roll to last on one panel, and the Specials on another."""

from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.art.scenes.staging import Actor, close_up
from printkit.games.left416.content import Content
from printkit.games.left416.models.effects import Dormant
from printkit.games.left416.models.infected import Special
from printkit.games.left416.sheets.figures import figure_of
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.games.left416.sheets.posters.fight import fight_scenes
from printkit.i18n import N_
from printkit.options import Ink
from printkit.plan.kinds import single
from printkit.plan.pages.posters import Painters
from printkit.plan.sheets import Page, PageSettings, Stock


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    context = {
        "content": content,
        "has_sleeper": any(each.effect(Dormant) for each in content.specials),
        "scenes": fight_scenes(PosterContent.of(content)),
        "paint": Painters(settings.options.ink is Ink.LOW),
        "special_picture": _special_picture,
    }
    return [
        Page(f"left416/gm-screen-{panel}.html", context, landscape=True)
        for panel in ("fight", "specials")
    ]


def _special_picture(special: Special, box: Box) -> Group:
    figure = figure_of(special, "crouch" if special.effect(Dormant) else "stand")
    return close_up(Actor(figure)).fitted(box.width, box.height)


GM_SCREEN = single("gm-screen", N_("GM screen"), "CC-5S", _compose, Stock.CARD)
