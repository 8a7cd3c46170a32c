"""Infected Tokens for this table, and a marker for all that lasts from one go to the next."""

import math
from collections.abc import Iterator, Sequence

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import group
from printkit.games.left416.content import Content
from printkit.games.left416.emblems import HORDE_EMBLEM
from printkit.games.left416.models.effects import (
    Attack,
    Blast,
    Burn,
    Charge,
    Distract,
    Frenzy,
    Pin,
    Smoke,
    Stun,
)
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.terms import Slot
from printkit.games.left416.sheets.choosing import bile_effects
from printkit.games.passages import Passage
from printkit.i18n import N_, gettext
from printkit.plan.kinds import single
from printkit.plan.pieces import token_styles
from printkit.plan.pieces.counters import MARKERS, TOKENS, Marker, token
from printkit.plan.pieces.pieces_in_rows import Grid, Tile, tile_pages
from printkit.plan.pieces.strip_markdown import unmarked
from printkit.plan.pieces.token_styles import Outline, Style
from printkit.plan.sheets import Page, PageSettings, Stock
from printkit.problems import in_place_of

_TITLE = N_("Tokens and markers")
_NOTE = N_(
    "Cut into rows, then along each row. Lay a marker by the figure or the card that it affects."
)
_TOKENS_TO_A_SPARE = 3  # at most. The spares are for Dangerous Actions.
_MARKER_SIZES = (Grid(4, 7), MARKERS, Grid(4, 9.85))  # the last fits five players' on one page

_BILE_GREEN = Pigment.of("#c9de72")
_INFECTED = Style(Role.DANGER, Role.PAPER, Outline.DISC)
_BILE = Style(_BILE_GREEN, Role.INK, Outline.OCTAGON)


def _squares(content: Content) -> list[Tile]:
    rules, players = content.rules, content.players
    others = [
        *[token(_BILE, gettext("Bile"), "bile")] * _bile_tokens(content),
        token(token_styles.OFFICIAL, gettext("HA")),
        *[token(token_styles.HELP, f"+{rules.modifier}")] * players,
        *[token(token_styles.PLAIN, f"−{rules.modifier}")] * math.ceil(players / 2),
        *[token(token_styles.CAUTION, gettext("Reroll"), "reroll")] * players * rules.rerolls,
    ]
    infected = content.tokens + math.ceil(content.tokens / _TOKENS_TO_A_SPARE)
    infected += TOKENS.to_fill_row(infected + len(others))
    return [*[token(_INFECTED, "", HORDE_EMBLEM)] * infected, *others]


def _bile_tokens(content: Content) -> int:
    """Enough for everyone to be caught by each effect that brings them."""
    each = sum(effect.tokens for effect in bile_effects(content.specials))
    return min(each * content.players, content.tokens)


def _markers(content: Content) -> list[Marker]:
    def told(style: Style, icon: str, passage_id: str, badge: str = "") -> Marker:
        passage = content.passages[passage_id]
        return Marker(style, icon, passage.title, _reminder([passage]), badge)

    effects = [effect for special in content.specials for effect in special.effects]
    everyone, few = content.players, math.ceil(content.players / 2)
    pins = min(everyone, sum(isinstance(effect, Pin) for effect in effects))
    stuns = min(everyone, sum(isinstance(effect, Stun) for effect in effects))
    if any(isinstance(effect, Charge) for effect in effects):
        stuns = max(stuns, everyone - 1)
    markers = [_target(content, special) for special in content.specials]
    markers += [told(token_styles.OFFICIAL, "exclamation", "horde-rampage", _rampage(content))]
    markers += [told(token_styles.CAUTION, "incapacitated", "pinned-state")] * pins
    markers += [told(token_styles.CAUTION, "clock", "marker-stun")] * stuns
    for penalty in sorted({each.penalty for each in bile_effects(content.specials)} - {0}):
        markers += [told(_BILE, "bile", "marker-covered", f"−{penalty}")] * everyone
    for penalty in sorted({each.penalty for each in effects if isinstance(each, Smoke)}):
        markers += [told(token_styles.CAUTION, "smoke", "marker-smoke", f"−{penalty}")] * everyone
    markers += [told(token_styles.CAUTION, "isolated", "revelation-isolated")] * few
    markers += [told(token_styles.CAUTION, "disarmed", "revelation-disarmed")] * few
    for special in content.specials:
        pools = [step for step in content.briefings[special.id].steps if step.id == "pool"]
        markers += [Marker(_BILE, "acid", pool.title, _reminder([pool])) for pool in pools] * 2
    for weapon in content.weapons:
        markers += _lingering(content, weapon)
    if any(weapon.slot is Slot.FIXED for weapon in content.weapons):
        markers.append(told(token_styles.OFFICIAL, "crosshair", "fixed-warm-up", gettext("NFA")))
    return markers


def _reminder(passages: Sequence[Passage]) -> tuple[str]:
    """As one paragraph, which leaves room for larger type."""
    words = " ".join(unmarked(passage.text) for passage in passages)
    return (in_place_of(passages[0].text, words),)


def _rampage(content: Content) -> str:
    return gettext("HA +{bonus}", bonus=content.rules.horde.rampage_bonus)


def _target(content: Content, special: Special) -> Marker:
    """It goes by the Target, and says what is about to happen to them."""
    steps = content.briefings[special.id].steps
    attacks = [step for step in steps if isinstance(step.effect, Attack | Frenzy)]
    reminder = _reminder(attacks or steps[:1])
    return Marker(token_styles.THREAT, special.emblem, special.name, reminder, gettext("Target"))


def _lingering(content: Content, weapon: Weapon) -> Iterator[Marker]:
    """A marker for a grenade that outlasts its throw."""
    distract, burn, blast = weapon.effect(Distract), weapon.effect(Burn), weapon.effect(Blast)
    if distract or burn or (blast and blast.delay):
        reminder = _reminder(content.instructions[weapon.id])
        badge = gettext("HA {ability}", ability=distract.ability) if distract else ""
        icon = "fire" if burn else "noise" if distract else "grenade"
        yield Marker(token_styles.OFFICIAL, icon, weapon.name, reminder, badge)


def _marker_size(squares: list[Tile], markers: int) -> Grid:
    """The largest that takes the fewest pages."""

    def pages(size: Grid) -> int:
        return len(tile_pages([*squares, *[Tile(size, group())] * markers], _TITLE, _NOTE))

    return min(_MARKER_SIZES, key=pages)


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    squares, markers = _squares(content), _markers(content)
    size = _marker_size(squares, len(markers))
    designs = {marker: marker.tile(size) for marker in dict.fromkeys(markers)}
    usual = [designs[each] for each in markers if designs[each].grid == size]
    larger = [designs[each] for each in markers if designs[each].grid != size]
    blanks = [Marker(token_styles.PLAIN, "pencil", "").tile(size)] * size.to_fill_row(len(usual))
    tiles = [*squares, *usual, *blanks, *sorted(larger, key=lambda tile: tile.grid.box)]
    return tile_pages(tiles, gettext(_TITLE), gettext(_NOTE))


TOKEN_SHEET = single("tokens", _TITLE, "CC-9", _compose, Stock.CARD)
