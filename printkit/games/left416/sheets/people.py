"""A card and a miniature for each of a scenario's people. Neither has their secret."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Item, Label, Paragraph, Shape, group
from printkit.art.geometry import Box, ellipse, line
from printkit.art.signs import pictogram
from printkit.games.figures import Likeness
from printkit.games.left416.content import Content
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.models.story import Person
from printkit.i18n import N_, gettext, in_quotation_marks
from printkit.options import Options
from printkit.plan.pieces.miniatures import miniatures_under
from printkit.plan.pieces.pieces_in_rows import Grid, Tile, tile_pages
from printkit.plan.sheet_ids import footer_ids
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_CARDS = Grid(3, 3.66)  # Two rows leave room for a row of miniatures.
_INSIDE = _CARDS.box.grown(-2.2)
_BLANK_PHOTO = 29  # mm high
_SHORT_NAME = 17  # letters
_FACE = 14  # mm. Every small face is drawn at this size, and so only once.


def likeness_of(scenario: Scenario, person: Person) -> Likeness:
    """Unarmed, unless their look says otherwise."""
    look = person.look.model_copy(update={"pose": person.look.pose or "unarmed"})
    return replace(Likeness.of(person, scenario.cast), look=look, drawn_as=person.drawn_as)


def face(who: Likeness, *, is_round: bool = False) -> Group:
    """A framed head and shoulders."""
    box = Box(0, 0, _FACE, _FACE)
    frame = ellipse(box.centre, _FACE / 2) if is_round else box.polygon
    portrait = who.portrait(_FACE, _FACE)
    return group(
        Shape(frame, Role.PAPER if is_round else Role.PANEL),
        portrait.clipped(frame),
        Shape(frame, stroke=Role.INK, width=0.3, sharp=True),
        shared=True,
    )


def _card(person: Person, who: Likeness) -> Tile:
    """The portrait takes the room that the words leave."""
    words = [
        Paragraph(person.name, 2.1 if len(person.name) <= _SHORT_NAME else 1.4, "display"),
        Paragraph(person.role, 1.1, "narrow", Role.MUTED),
        Paragraph(person.quote and in_quotation_marks(person.quote), 1, "italic"),
    ]
    for caption, text in ((gettext("Wants"), person.wants), (gettext("Offers"), person.offers)):
        if text:
            words += Paragraph(caption, 0.95, "display", Role.DANGER), Paragraph(text)
    picture = partial(photo, who)
    label = Label(
        tuple(words), _INSIDE, 8.5, "body", align="left", anchor="bottom", picture=picture
    )
    return Tile(_CARDS, group(label), picture=f"cards/people/{person.id}")


def photo(who: Likeness, room: Box) -> Group:
    """A portrait, with the emblem that their miniature has."""
    box = room.grown(-0.15)._replace(bottom=room.bottom - 1)
    return group(
        Shape(box.polygon, Role.WASH),
        who.portrait_in(box),
        pictogram(who.emblem, 5).moved(box.right - 4, box.top + 4),
    )


def _blank() -> Tile:
    """For somebody whom the table invents."""
    frame = _INSIDE._replace(bottom=_INSIDE.top + _BLANK_PHOTO)
    items: list[Item] = [
        Shape(frame.polygon, stroke=Role.MUTED, dash=(1.2, 1.2)),
        pictogram("person", 16, Role.RULE).moved(*frame.centre),
    ]
    captions = gettext("Name"), gettext("Wants"), gettext("Offers")
    for caption, row in zip(captions, _INSIDE._replace(top=frame.bottom).cells(1, 3), strict=True):
        items.append(Label(caption, row.grown(-0.8), 8, "display", Role.MUTED, "left", "top"))
        items.append(Shape(line(*row.corners[2:]), stroke=Role.RULE))
    return Tile(_CARDS, group(items))


def _compose(scenario: Scenario, settings: PageSettings) -> list[Page]:
    people = [likeness_of(scenario, person) for person in scenario.people]
    cards = [*map(_card, scenario.people, people), *[_blank()] * _CARDS.to_fill_row(len(people))]
    note = gettext("Put each card on the table when the Survivors meet that person.")
    minis = [each.miniature(settings.options.scale) for each in people]
    *pages, last = tile_pages(cards, gettext("People"), note)
    pages += miniatures_under(last, gettext("People"), minis, settings)
    return [replace(page, ids=(scenario.id,)) for page in pages]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for scenario in (content.scenarios[id_] for id_ in ids):
        title = gettext("People: {scenario}", scenario=scenario.name)
        compose = partial(_compose, scenario)
        named = footer_ids([scenario.id], _usual(content, options))
        yield Sheet("people", title, "CC-7P", compose, named, Stock.CARD)


def _all(content: Content, options: Options) -> Sequence[str]:
    return [scenario.id for scenario in content.scenarios if scenario.people]


def _usual(content: Content, options: Options) -> Sequence[str]:
    return [content.scenario.id] if content.scenario.people else []


PEOPLE = SheetKind("people", N_("People"), _plan, _all, _usual, in_quick=False)
