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
from printkit.games.passages import Passage
from printkit.i18n import N_
from printkit.plan.kinds import single
from printkit.plan.pages.posters import Painters
from printkit.plan.sheets import Page, PageSettings, Stock

_FEW_LETTERS, _MANY_LETTERS = 360, 800  # of rules, for the narrowest and the widest column


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    rules = {each.id: _rules_of(each, content) for each in content.specials}
    letters = {
        id_: min(max(sum(len(each.text) for each in passages), _FEW_LETTERS), _MANY_LETTERS)
        for id_, passages in rules.items()
    }
    context = {
        "content": content,
        "rules_of": rules,
        "shares": {id_: 100 * count / sum(letters.values()) for id_, count in letters.items()},
        "has_sleeper": any(each.effect(Dormant) for each in content.specials),
        "scenes": fight_scenes(PosterContent.of(content)),
        "paint": Painters(settings.options.low_ink),
        "special_picture": _special_picture,
    }
    return [
        Page(f"left416/gm-screen-{panel}.html", context, landscape=True)
        for panel in ("fight", "specials")
    ]


def _rules_of(special: Special, content: Content) -> list[Passage]:
    briefing = content.briefings[special.id]
    cost = briefing.cost if briefing.cost.is_own else None
    toughness = briefing.toughness if special.kills > 1 or briefing.toughness.is_own else None
    return list(filter(None, (cost, briefing.roll, *briefing.steps, briefing.own, toughness)))


def _special_picture(special: Special, box: Box) -> Group:
    figure = figure_of(special, "crouch" if special.effect(Dormant) else "stand")
    return close_up(Actor(figure)).fitted(box.width, box.height)


GM_SCREEN = single("gm-screen", N_("GM screen"), "CC-5S", _compose, Stock.CARD)
