"""A prompt card for each scenario. Blanks fill the last page."""

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box, line, rounded
from printkit.art.papercraft import without_false_cuts
from printkit.art.scenes import props
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.places import Scenario
from printkit.games.infestation.sheets.art.vignettes import vignette
from printkit.options import Ink, Options
from printkit.plan.layout.copyfit import Copyfit
from printkit.plan.naming import footer_ids
from printkit.plan.pieces.tiles import Grid, Tile, tile_pages
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_TITLE = "Scenario cards"
_NOTE = "Prompts: the GM supplies forces and maps. Many of the twists are house suggestions."
_GRID = Grid(2, 3)
_CARD = _GRID.box.grown(-1.2)
_PICTURE = _CARD._replace(bottom=_CARD.top + 37)
_SPARING = Box.around(_PICTURE.centre, 0.72 * _PICTURE.width, 0.72 * _PICTURE.height)
_WORDS = _CARD.grown(-2.5)._replace(top=_PICTURE.bottom + 2)
_CAPTIONS = ("Scene", "Goal", "Twist")
_INDENT, _SIZES = 12, (9, 8, 7, 6)


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    every = content.scenarios.ids
    numbered = [(every.index(id_) + 1, content.scenarios[id_]) for id_ in ids]
    compose, named = partial(_compose, numbered), footer_ids(ids, every)
    yield Sheet("scenario", _TITLE, "N-4", compose, named, Stock.CARD, gm_only=True)


def _compose(numbered: Sequence[tuple[int, Scenario]], settings: PageSettings) -> list[Page]:
    fit = Copyfit(settings.theme)
    town = group(
        props.skyline(_PICTURE.width, 22).moved(_CARD.left, _PICTURE.bottom - 22), shared=True
    )
    if settings.options.ink is Ink.LOW:
        frame, backdrop = _SPARING, group(Shape(_SPARING.polygon, stroke=Role.RULE))
    else:
        frame, backdrop = _PICTURE, group(Shape(_PICTURE.polygon, Role.WASH), town)
    cards = [
        _card(number, each, group(backdrop, vignette(each.picture, frame, settings.theme)), fit)
        for number, each in numbered
    ]
    blanks = [Tile(_GRID, _blank())] * _GRID.to_fill_page(len(cards))
    return tile_pages([*cards, *blanks], _TITLE, _NOTE)


def _card(number: int, scenario: Scenario, picture: Group, fit: Copyfit) -> Tile:
    picture = without_false_cuts(picture, _PICTURE)
    title = Box(_WORDS.left, _WORDS.top, _WORDS.right - 9, _WORDS.top + 6.4)
    count = title._replace(left=title.right, right=_WORDS.right)
    return Tile(
        _GRID,
        group(
            picture.clipped(rounded(_PICTURE.polygon, 2)),
            Label(scenario.name, title, 17, "display", align="left"),
            Label(str(number), count, 17, "display", Role.DANGER, "right"),
            _prompts(scenario, _WORDS._replace(top=title.bottom + 1.2), fit),
        ),
        scenario.id,
    )


def _prompts(scenario: Scenario, room: Box, fit: Copyfit) -> Iterator[Label | Shape]:
    texts = (scenario.situation, scenario.goal, scenario.twist)
    column = room._replace(left=room.left + _INDENT)
    spaced = room.height - 2 * len(texts)
    size = next((s for s in _SIZES if fit.height(texts, s, column.width) <= spaced), _SIZES[-1])
    top = room.top
    for caption, text in zip(_CAPTIONS, texts, strict=True):
        if text:
            (words,) = fit.stacked([text], column._replace(top=top + 1), size)
            yield from _captioned(caption, top)
            yield words
            top = words.bounds.bottom + 0.8


def _captioned(caption: str, top: float) -> Iterator[Label | Shape]:
    yield Shape(line((_WORDS.left, top), (_WORDS.right, top)), stroke=Role.RULE)
    yield Label(
        caption,
        Box.sized(_WORDS.left, top + 1, _INDENT - 1, 3.6),
        9,
        "display",
        Role.DANGER,
        "left",
    )


def _blank() -> Group:
    captions = ("Name", "Scene", "", "", "Goal", "", "Twist", "", "", "", "")
    tops = (_CARD.top + 3 + 7 * n for n in range(len(captions)))
    ruled = (_captioned(caption, top) for caption, top in zip(captions, tops, strict=True))
    return group(*ruled)


def _choices(content: Content, options: Options) -> Sequence[str]:
    return content.scenarios.ids


def _usual(content: Content, options: Options) -> Sequence[str]:
    return [content.scenario.id] if options.quick else content.scenarios.ids


SCENARIOS = SheetKind("scenario", _TITLE, _plan, _choices, _usual)
