"""Makes the decks that a pack typed ready to print, with the pictures that they name."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import cycle
from pathlib import Path
from typing import Any

from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.figures.look import Look
from printkit.art.figures.painting import front
from printkit.art.figures.parts import Figure
from printkit.art.gear import GEAR, gear_for, gear_picture
from printkit.art.geometry import Box
from printkit.art.pictures.photos import Photo
from printkit.art.signs import PICTOGRAMS, emblem
from printkit.fields import slug
from printkit.games.figures import Likeness, slow_zombie
from printkit.games.game import Game
from printkit.i18n import active_theme
from printkit.plan.decks.cards import FACE_TEMPLATE, Card, Deck, Picture, fits_a_box
from printkit.plan.pieces.buildings import building_picture
from printkit.problems import Location, Problems, where_of
from printkit.read.records import stop_if_too_many
from printkit.validate.buildings import Building
from printkit.validate.decks import TypedCard, TypedDeck
from printkit.validate.files import check_sharpness
from printkit.validate.models import Item
from printkit.validate.walking import catalogues_in
from printkit.wording import did_you_mean, quoted, suggestion

_COLOURS = (Role.BANNER, Role.DANGER, Role.SAFE, Role.SIGNAL, Role.MUTED, Role.RULE)
_EYE_HEIGHT = 30  # mm, which sets the weight of a whole figure's lines


def portrait(who: Likeness) -> Picture:
    return Picture(who.portrait_in, fills=True)


def whole_figure(figure: Callable[[], Figure]) -> Picture:
    return Picture(partial(_whole_figure, figure))


class NamedPictures:
    """All that `Picture` can name. A pack's items come before the drawings that printkit has."""

    def __init__(self, game: Game[Any], content: object) -> None:
        self._game, self._content = game, content

    def find(
        self, named: Path | str, size: tuple[float, float], where: Location, problems: Problems
    ) -> Picture | None:
        """`size` is the largest that it prints. None once the reason has been reported."""
        if isinstance(named, Path):
            photo = Photo(named)
            check_sharpness(photo.fitted(Box(0, 0, *size)), where, problems)
            return Picture(partial(_file, named), fills=not photo.is_cut_out)
        if picture := self._known.get(slug(named)):
            return picture
        stop_if_too_many(problems, where)
        problems.error(
            where,
            "unknown-reference",
            f"There is no drawing {quoted(named)}.{did_you_mean(named, self._known)} Name gear, a "
            "character, a building or a pictogram, or a file with its ending, as in `art/rat.png`.",
        )
        return None

    @cached_property
    def _known(self) -> Mapping[str, Picture]:
        aliases = {alias: name for name, gear in GEAR.items() for alias in gear.aliases}
        known = {alias: Picture(partial(gear_picture, name)) for alias, name in aliases.items()}
        known |= {name: Picture(partial(_emblem, name)) for name in ("office", *PICTOGRAMS)}
        known |= dict.fromkeys(("zombie", "horde"), whole_figure(partial(slow_zombie, 9)))
        known |= {name: Picture(partial(gear_picture, name)) for name in GEAR}
        for item, picture in (*self._of_items(), *self._game.pictures(self._content)):
            known |= dict.fromkeys(map(slug, (*item.other_names, item.name, item.id)), picture)
        return known

    def _of_items(self) -> Iterator[tuple[Item, Picture]]:
        """The people, buildings and gear in the game's catalogues."""
        models, starters = self._game.models, self._game.starters().kinds
        likenesses = {models[each.folder]: each.likeness for each in starters if each.likeness}
        for items in catalogues_in(self._content):
            for item in items:
                if isinstance(item, Building):
                    yield item, Picture(partial(_building, item))
                elif likeness := likenesses.get(type(item)):
                    yield item, portrait(likeness(self._content, item))
                elif isinstance(getattr(item, "look", None), Look):
                    yield item, portrait(Likeness.of(item, items, getattr(item, "holds", None)))
                elif hasattr(item, "drawing") and (drawing := item.drawing or gear_for(item.name)):
                    yield item, Picture(partial(gear_picture, drawing))


def decks(typed: Sequence[TypedDeck], pictures: NamedPictures, problems: Problems) -> list[Deck]:
    made = (_deck(*each, pictures, problems) for each in zip(typed, cycle(_COLOURS)))
    return [deck for deck in made if deck.cards]


def _deck(deck: TypedDeck, colour: Role, pictures: NamedPictures, problems: Problems) -> Deck:
    settings, (width, height) = deck.settings, deck.settings.size
    printed = [card for card in deck.cards if card.row.copies]
    types = dict.fromkeys(slug(card.row.type) for card in printed if card.row.type)
    colours = _colours(types, settings.colours, problems)
    # A column is in boxes on every card, or on none.
    wordy = {key for card in printed for key, value in card.values.items() if not fits_a_box(value)}
    cards: dict[str, Card] = {}
    for typed in printed:
        row, picture = typed.row, None
        if row.picture:
            picture = pictures.find(row.picture, (width, height / 2), row.at("picture"), problems)
        ids = (f"{row.id}-{n}" if n > 1 else row.id for n in range(1, len(cards) + 2))
        id_ = next(each for each in ids if each not in cards)
        cards[id_] = Card(
            id_,
            row.name,
            row.type,
            colour=colours[slug(row.type)] if row.type else colour,
            picture=picture,
            rules=[row.text] if row.text else [],
            flavour=row.flavour,
            stats=_values(deck, typed, typed.values.keys() - wordy),
            notes=_values(deck, typed, wordy),
            copies=row.copies,
            columns={**dict.fromkeys(deck.headings, ""), **typed.values, "text": row.text},
            where=row.where,
        )
    back = None
    if not isinstance(named := settings.back, bool):
        back = pictures.find(named, settings.size, deck.back_at, problems)
    return Deck(
        deck.id,
        deck.title,
        settings.size,
        tuple(cards.values()),
        settings.gm_only,
        colour,
        back and Picture(back.paint, fills=back.fills and isinstance(named, Path)),
        prints_backs=bool(named),
        titled=True,
        template=str(settings.template or FACE_TEMPLATE),
        files=[x for x in (named, *(c.row.picture for c in deck.cards)) if isinstance(x, Path)],
        where=deck.where,
    )


def _colours(
    types: Collection[str], named: Mapping[str, str], problems: Problems
) -> dict[str, Role]:
    """A colour for each type of card. Those that are given none take the spare ones in turn."""
    chosen = {slug(name): Role(role) for name, role in named.items()}
    for name in named:
        if slug(name) not in types and (where := where_of(name)):
            message = f"No card of this deck has the type {quoted(name)}.{suggestion(name, types)}"
            problems.warn(where, "unknown-reference", message)
    spare = [each for each in _COLOURS if each not in chosen.values()] or _COLOURS
    return dict(zip((each for each in types if each not in chosen), cycle(spare))) | chosen


def _values(deck: TypedDeck, card: TypedCard, keys: set[str]) -> list[tuple[str, str]]:
    shown = keys & card.values.keys()
    return [(heading, card.values[key]) for key, heading in deck.headings.items() if key in shown]


def _file(file: Path, box: Box) -> Group:
    return group(Photo(file).fitted(box))


def _emblem(name: str, box: Box) -> Group:
    return emblem(name, min(box.width, box.height) * 0.82).moved(*box.centre)


def _building(building: Building, box: Box) -> Group:
    return building_picture(building, active_theme()).fitted(box)


def _whole_figure(figure: Callable[[], Figure], box: Box) -> Group:
    return front(figure(), _EYE_HEIGHT).fitted(box)
