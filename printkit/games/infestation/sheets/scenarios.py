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
from printkit.i18n import N_, gettext
from printkit.options import Ink, Options
from printkit.plan.pieces.pieces_in_rows import Grid, Tile, tile_pages
from printkit.plan.sheet_ids import footer_ids
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_TITLE = N_("Scenario cards")
_NOTE = N_("Prompts: where there is no briefing, the GM supplies forces and a map.")
_GRID = Grid(2, 3)
_CARD = _GRID.box.grown(-1.2)
_PICTURE = _CARD._replace(bottom=_CARD.top + 37)
_LOW_INK_PICTURE = Box.around(_PICTURE.centre, 0.72 * _PICTURE.width, 0.72 * _PICTURE.height)
_WORDS = _CARD.grown(-2.5)._replace(top=_PICTURE.bottom + 2)
_SCENE, _GOAL, _TWIST = N_("Scene"), N_("Goal"), N_("Twist")
_HOUSE_TWIST = N_("House twist")
_INDENT = 12


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    every = content.scenarios.ids
    numbered = [(every.index(id_) + 1, content.scenarios[id_]) for id_ in ids]
    compose, named = partial(_compose, numbered), footer_ids(ids, every)
    yield Sheet("scenario", gettext(_TITLE), "N-4", compose, named, Stock.CARD, gm_only=True)


def _compose(numbered: Sequence[tuple[int, Scenario]], settings: PageSettings) -> list[Page]:
    town = group(
        props.skyline(_PICTURE.width, 22).moved(_CARD.left, _PICTURE.bottom - 22), shared=True
    )
    if settings.options.ink is Ink.LOW:
        frame, backdrop = _LOW_INK_PICTURE, group(Shape(_LOW_INK_PICTURE.polygon, stroke=Role.RULE))
    else:
        frame, backdrop = _PICTURE, group(Shape(_PICTURE.polygon, Role.WASH), town)
    cards = [
        _card(number, each, group(backdrop, vignette(each.picture, frame, settings.theme)))
        for number, each in numbered
    ]
    blanks = [Tile(_GRID, _blank())] * _GRID.to_fill_page(len(cards))
    return tile_pages([*cards, *blanks], gettext(_TITLE), gettext(_NOTE))


def _card(number: int, scenario: Scenario, picture: Group) -> Tile:
    picture = without_false_cuts(picture, _PICTURE)
    title = Box(_WORDS.left, _WORDS.top, _WORDS.right - 9, _WORDS.top + 6.4)
    count = title._replace(left=title.right, right=_WORDS.right)
    return Tile(
        _GRID,
        group(
            picture.clipped(rounded(_PICTURE.polygon, 2)),
            Label(scenario.name, title, 17, "display", align="left"),
            Label(str(number), count, 17, "display", Role.DANGER, "right"),
            _prompts(scenario, _WORDS._replace(top=title.bottom + 1.2)),
        ),
        scenario.id,
    )


def _prompts(scenario: Scenario, room: Box) -> Iterator[Label | Shape]:
    twist = _HOUSE_TWIST if scenario.house_twist else _TWIST
    texts = {_SCENE: scenario.situation, _GOAL: scenario.goal, twist: scenario.twist}
    given = [(caption, text) for caption, text in texts.items() if text]
    for (caption, text), row in zip(given, room.cells(1, len(given)), strict=True):
        yield from _captioned(caption, row.top)
        words = row._replace(left=row.left + _INDENT, top=row.top + 0.9)
        yield Label(text, words, 9, "body", align="left", anchor="top")


def _captioned(caption: str, top: float) -> Iterator[Label | Shape]:
    yield Shape(line((_WORDS.left, top), (_WORDS.right, top)), stroke=Role.RULE)
    yield Label(
        caption and gettext(caption),
        Box.sized(_WORDS.left, top + 1, _INDENT - 1, 7 if caption == _HOUSE_TWIST else 3.6),
        9,
        "display",
        Role.DANGER,
        "left",
        "top",
    )


def _blank() -> Group:
    captions = (N_("Name"), _SCENE, "", "", _GOAL, "", _TWIST, "", "", "", "")
    tops = (_CARD.top + 3 + 7 * n for n in range(len(captions)))
    ruled = (_captioned(caption, top) for caption, top in zip(captions, tops, strict=True))
    return group(*ruled)


def _choices(content: Content, options: Options) -> Sequence[str]:
    return content.scenarios.ids


def _usual(content: Content, options: Options) -> Sequence[str]:
    return [content.scenario.id] if options.quick else content.scenarios.ids


SCENARIOS = SheetKind("scenario", _TITLE, _plan, _choices, _usual)
