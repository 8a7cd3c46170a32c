"""A prompt card for each scenario. Blanks fill the last page."""

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box
from printkit.art.papercraft import without_false_cuts
from printkit.art.scenes import props
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.places import Place, Scenario
from printkit.games.infestation.sheets.art.vignettes import vignette
from printkit.i18n import N_, active_theme, gettext
from printkit.options import Ink, Options
from printkit.plan.decks.cards import Card, Deck, Picture, blank, literal
from printkit.plan.decks.sheets import tiled_deck, tiles
from printkit.plan.pieces.pieces_in_rows import Grid, tile_pages
from printkit.plan.sheet_ids import blank_id, footer_ids
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_TITLE = N_("Scenario cards")
_NOTE = N_("Prompts: where there is no briefing, the GM supplies forces and a map.")
_GRID = Grid(2, 3)
_SCENE, _GOAL, _TWIST = N_("Scene"), N_("Goal"), N_("Twist")
_HOUSE_TWIST = N_("House twist")
_STAGE = Box(0, 0, 92, 37)  # that the vignettes are drawn for
_LOW_INK_SHARE = 0.72  # of a picture's size


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    every = content.scenarios.ids
    cards = [_card(every.index(id_) + 1, content.scenarios[id_], options.ink) for id_ in ids]
    captions = (N_("Name"), _SCENE, "", "", _GOAL, "", _TWIST, "", "")
    lines = [caption and gettext(caption) for caption in captions]
    spare = _GRID.to_fill_page(len(cards))
    cards.append(blank(blank_id(every), gettext("Your own"), lines, copies=spare))
    deck = tiled_deck("scenario", gettext(_TITLE), _GRID, cards)
    compose, named = partial(_compose, deck), footer_ids(ids, every)
    yield Sheet("scenario", deck.title, "N-4", compose, named, Stock.CARD, gm_only=True, deck=deck)


def _compose(deck: Deck, settings: PageSettings) -> list[Page]:
    return tile_pages(tiles(deck, _GRID), deck.title, gettext(_NOTE))


def _card(number: int, scenario: Scenario, ink: Ink) -> Card:
    twist = _HOUSE_TWIST if scenario.house_twist else _TWIST
    texts = {_SCENE: scenario.situation, _GOAL: scenario.goal, twist: scenario.twist}
    return Card(
        scenario.id,
        scenario.name,
        number=str(number),
        picture=Picture(partial(_scene, scenario.picture, ink), fills=True),
        notes=[(gettext(caption), literal(text)) for caption, text in texts.items() if text],
        where=scenario.where,
    )


def _scene(place: Place, ink: Ink, box: Box) -> Group:
    """Its ground is the foot of the box. Low ink, or a shallow box, has it smaller."""
    share = min(box.height / _STAGE.height * 1.1, _LOW_INK_SHARE if ink is Ink.LOW else 1)
    frame = Box.around(box.centre, box.width * share, box.height)
    backdrop = Shape(box.polygon, Role.PAPER) if ink is Ink.LOW else _town(box)
    scene = group(backdrop, vignette(place, frame, active_theme()))
    return without_false_cuts(scene, box)


def _town(box: Box) -> Group:
    skyline = props.skyline(box.width, 22).moved(box.left, box.bottom - 22)
    return group(Shape(box.polygon, Role.WASH), skyline)


def _choices(content: Content, options: Options) -> Sequence[str]:
    return content.scenarios.ids


def _usual(content: Content, options: Options) -> Sequence[str]:
    return [content.scenario.id] if options.quick else content.scenarios.ids


SCENARIOS = SheetKind("scenario", _TITLE, _plan, _choices, _usual)
