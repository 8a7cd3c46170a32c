"""A card and a miniature for each of a scenario's people. Neither has their secret."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Paragraph, Shape, group
from printkit.art.geometry import Box, ellipse
from printkit.art.signs import pictogram
from printkit.fields import in_quotation_marks
from printkit.games.figures import Likeness
from printkit.games.left416.content import Content
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.models.story import Person
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.pieces.grid_pages import Grid, Tile, tile_pages
from printkit.plan.pieces.miniatures import miniatures_under
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_CARDS = Grid(3, 3.66)  # Two rows leave room for a row of miniatures.
_INSIDE = _CARDS.box.grown(-2.2)
_PHOTO, _NAME, _ROLE = 31, 6.8, 3.9  # their heights, in mm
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
        Shape(frame, Role.PANEL),
        portrait.clipped(frame),
        Shape(frame, stroke=Role.INK, width=0.3, sharp=True),
        shared=True,
    )


def _card(person: Person, who: Likeness) -> Tile:
    photo = _INSIDE._replace(bottom=_INSIDE.top + _PHOTO)
    name = Box.sized(photo.left, photo.bottom + 0.8, photo.width - _NAME, _NAME)
    role = Box.sized(photo.left, name.bottom, photo.width, _ROLE)
    words = [Paragraph(person.quote and in_quotation_marks(person.quote), 1, "italic")]
    for caption, text in ((gettext("Wants"), person.wants), (gettext("Offers"), person.offers)):
        if text:
            words += Paragraph(caption, 0.95, "display", Role.DANGER), Paragraph(text)
    rest = _INSIDE._replace(top=role.bottom + 0.8)
    drawing = group(
        Shape(photo.polygon, Role.WASH),
        who.portrait(photo.width, photo.height).moved(photo.left, photo.top),
        Shape(photo.polygon, stroke=Role.INK, width=0.3, sharp=True),
        Label(person.name, name, 19, "display", align="left").sized_by_length(),
        pictogram(who.emblem, 5).moved(photo.right - 2.8, name.centre[1]),
        Label(person.role, role, 9.5, "narrow", Role.MUTED, "left").sized_by_length(),
        Label(tuple(words), rest, 8.5, "body", align="left", anchor="top").sized_by_length(),
    )
    return Tile(_CARDS, drawing)


def _compose(scenario: Scenario, settings: PageSettings) -> list[Page]:
    people = [likeness_of(scenario, person) for person in scenario.people]
    cards = map(_card, scenario.people, people)
    note = gettext("Put each card on the table when the Survivors meet that person.")
    minis = [each.miniature(settings.options.scale) for each in people]
    *pages, last = tile_pages(cards, gettext("People"), note)
    pages += miniatures_under(last, gettext("People"), minis, settings)
    return [replace(page, ids=(scenario.id,)) for page in pages]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for scenario in (content.scenarios[id_] for id_ in ids):
        title = gettext("People: {scenario}", scenario=scenario.name)
        compose = partial(_compose, scenario)
        yield Sheet("people", title, "CC-7P", compose, (scenario.id,), Stock.CARD)


def _all(content: Content, options: Options) -> Sequence[str]:
    return [scenario.id for scenario in content.scenarios if scenario.people]


def _usual(content: Content, options: Options) -> Sequence[str]:
    return [content.scenario.id] if content.scenario.people else []


PEOPLE = SheetKind("people", N_("People"), _plan, _all, _usual, in_quick=False)
