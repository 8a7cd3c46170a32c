"""The range map: a street with a stretch for each range, and the track for HA."""

from printkit.art.colour import Role
from printkit.art.overhead import things
from printkit.art.overhead.street import Street, Stretch
from printkit.games.left416.content import Content
from printkit.games.left416.models.effects import Distract
from printkit.games.left416.models.terms import Range
from printkit.options import Paper
from printkit.plan.kinds import single
from printkit.plan.layout.areas import main_area
from printkit.plan.layout.measuring import Face
from printkit.plan.sheets import Page, PageSettings, Stock

_TITLE = "Range map"
_STRETCHES = [
    Stretch(Range.CLOSE.label, Role.DANGER, Role.PAPER),
    Stretch(Range.NEAR.label, Role.WASH, Role.INK),
    Stretch(Range.FAR.label, Role.PAPER, Role.INK),
]
_RULES = {"fight-attack": "crosshair", "fight-hits": "hit", "fight-move": "run"}
_TRACK_DEPTH = 26  # mm, as in range-map.css
_JUNCTION_DEPTHS = {Paper.A4: 52.0, Paper.LETTER: 43.0}
_CAPTION_SIZE = 7  # points, at the least
_EXIT_DEPTH = 15.0
_ROOF_WIDTHS = (19.0, 45.0)


def _track(content: Content, width: float, face: Face) -> dict[int, list[str]]:
    """Every value that HA can take, with as much of what brings it there as its box can hold."""
    horde = content.rules.horde
    causes = [(horde.ability, "Start")]
    if not horde.per_token:
        causes += [(horde.current(1), "1 attacker"), (horde.current(0), "No attacker")]
    distractions = ((weapon.effect(Distract), weapon.name) for weapon in content.weapons)
    grenades = [(effect.ability, name) for effect, name in distractions if effect]
    named = [value for value, _ in (*causes, *grenades)]
    values = range(min(named), max(horde.ceiling, *named) + 1)
    room = width / len(values) - 1

    def caption(value: int) -> list[str]:
        usual, thrown = ([name for at, name in each if at == value] for each in (causes, grenades))
        wordings = ([*usual, *thrown], [*usual, *["Grenade"] * bool(thrown)], usual[:1])
        return next((words for words in wordings if _fits(", ".join(words), room, face)), [])

    return {value: caption(value) for value in values}


def _fits(caption: str, width: float, face: Face) -> bool:
    widest = face.widest_word(caption, _CAPTION_SIZE)
    return widest <= width and face.lines(caption, _CAPTION_SIZE, width) <= 2


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    horde = content.rules.horde
    _, _, width, height = main_area(settings.options.paper)
    junction = _JUNCTION_DEPTHS[settings.options.paper]
    street = Street(width, height - _TRACK_DEPTH, _STRETCHES, junction, _EXIT_DEPTH, _ROOF_WIDTHS)
    context = {
        "street": street,
        "scene": street.drawing(),
        "fittings": [things.fan(), things.skylight(), things.fan()],
        "track": _track(content, width, Face.narrow(settings.theme)),
        "hint": content.passages["horde-ability" if horde.per_token else "horde-current"].text,
        "start": horde.ability,
        "tokens": content.tokens,
        "passages": content.passages,
        "rules": [(content.passages[id_], icon) for id_, icon in _RULES.items()],
    }
    return [Page("left416/range-map.html", context)]


RANGE_MAP = single("range-map", _TITLE, "CC-8", _compose, Stock.CARD)
