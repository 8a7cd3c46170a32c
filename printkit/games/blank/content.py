"""From a pack to `Content`: read it, check it, and find the pictures that its rules name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from printkit.art.buildings.spec import Kind, Roof
from printkit.art.gear import GEAR, gear_for, gear_picture
from printkit.games.blank.looks import fantasy_words, period_gear
from printkit.games.blank.models import Building, Character, Document, Rules
from printkit.games.blank.posters import Illustration, Poster, count_secrets, read_posters
from printkit.games.decks import NamedPictures, decks
from printkit.games.figures import Likeness
from printkit.games.game import Game
from printkit.games.library import Folders
from printkit.games.options import chosen_cast
from printkit.options import Options
from printkit.plan.decks.cards import Card, Picture
from printkit.plan.own_pictures import check_pictures
from printkit.problems import Location, Problems, Text, Translated
from printkit.validate.buildings import check_building
from printkit.validate.catalogue import Catalogue
from printkit.validate.context import Context
from printkit.validate.decks import read_decks
from printkit.validate.files import PICTURE_FILE, checked_picture
from printkit.validate.models import Item
from printkit.validate.pack import Pack
from printkit.wording import did_you_mean, quoted

MOST_MINIATURES = 1_000
_MOST_IN_HAND = 12
_POSTER_PICTURE = (138, 60)  # mm
_OLD_FACADE = {"period": "old", "windows": "shuttered-window"}


@dataclass(frozen=True)
class Library:
    rules: Rules
    characters: Catalogue[Character]
    buildings: Catalogue[Building]
    documents: Catalogue[Document]

    def likeness(self, who: Character) -> Likeness:
        return Likeness.of(who, self.characters, who.drawing_among(self.characters))


@dataclass(frozen=True)
class Content(Library):
    cast: Sequence[Character]  # those chosen for this table
    posters: Sequence[Poster]
    gm_posters: Sequence[Poster]
    hand: Sequence[Card]  # to picture in place of a cast


_FOLDERS = Folders(Library, documents="rules")
MODELS = _FOLDERS.models


def validate(game: Game[Content], pack: Pack, options: Options, problems: Problems) -> Content:
    read = _FOLDERS.read(pack, problems)
    people, buildings = read.characters, read.buildings
    people.check(
        lambda who: check_pictures(who, who.pictures, options, problems),
        partial(_check_held, problems=problems),
    )
    _check_crowds(people, problems)
    if fantasy_words(people):
        buildings = buildings.changed(_old_fashioned)
    buildings.check(lambda each: check_building(each, options.scale, problems))
    library = Library(read.rules, people, buildings, read.documents)
    pictures = NamedPictures(game, library)
    illustrate = partial(_illustration, pack, pictures, problems)
    posters = [read_posters(x, partial(illustrate, x.where)) for x in library.documents]
    library.documents.check(partial(_check_secrets_kept, problems=problems))
    cast = chosen_cast(people, options, problems) if options.survivors else tuple(people)
    problems.stop_on_errors()
    public, secret = ([each[side] for each in posters] for side in (0, 1))
    return Content(
        **vars(library),
        cast=cast,
        posters=tuple(filter(None, public)),
        gm_posters=tuple(filter(None, secret)),
        hand=() if cast else _hand(pack, pictures),
    )


def _hand(pack: Pack, pictures: NamedPictures) -> Sequence[Card]:
    """Some of the cards that players may see, those with pictures first."""
    unheard = Problems()  # They are reported as the decks are read for printing.
    public = (deck for deck in read_decks(pack, unheard) if not deck.settings.gm_only)
    cards = (card for deck in decks(list(public), pictures, unheard) for card in deck.cards)
    return sorted(cards, key=lambda card: card.picture is None)[:_MOST_IN_HAND]


def period_pictures(library: Library) -> Iterator[tuple[Item, Picture]]:
    """In a fantasy, the picture called `torch` is of a burning one."""
    for modern, gear in GEAR.items() if fantasy_words(library.characters) else ():
        if (old := period_gear(modern)) != modern:
            for name in (modern, *gear.aliases):
                if name not in library.characters and name not in library.buildings:
                    yield Item(name=name), Picture(partial(gear_picture, old))


def _check_held(who: Character, problems: Problems) -> None:
    if (words := who.held_words) and not (
        gear_for(words) or who.drawing_among(Catalogue("")) or who.pictures
    ):
        problems.warn(
            who.at("holds"),
            "no-drawing",
            f"There is no drawing of {quoted(words)}, so the figure's hands are empty."
            f"{did_you_mean(words, GEAR)} Name gear from the gallery, or a picture file.",
        )


def _check_secrets_kept(document: Document, problems: Problems) -> None:
    text = document.text
    if isinstance(text, Translated) and count_secrets(text) < count_secrets(text.original):
        message = "This would show players a section that is for the GM. End its heading in `(GM)`."
        problems.error(text.where, "gm-only", message)


def _check_crowds(people: Catalogue[Character], problems: Problems) -> None:
    total = 0
    for who in people:
        if (total := total + who.copies) > MOST_MINIATURES:
            message = (
                f"A pack may have at most {MOST_MINIATURES:,} miniatures, and here it passes "
                "that. Lower `copies`, or split the pack."
            )
            problems.error(who.at("copies"), "limit", message)
            problems.stop_on_errors()


def _old_fashioned(building: Building) -> Building:
    """Old, and under a gable, unless it says otherwise."""
    if building.shape is not Kind.BUILDING:
        return building
    facade = building.facade
    unsaid = {key: x for key, x in _OLD_FACADE.items() if key not in facade.model_fields_set}
    has_roof = "roof" in building.model_fields_set or facade.roofing or facade.roof_sign
    roof = building.roof if has_roof else Roof.GABLE
    return building.model_copy(update={"roof": roof, "facade": facade.model_copy(update=unsaid)})


def _illustration(
    pack: Pack,
    pictures: NamedPictures,
    problems: Problems,
    home: Location,
    caption: Text,
    name: Text,
) -> Illustration | None:
    named: Path | str = name
    if PICTURE_FILE.search(name):
        folder = pack.layers[pack.layer_of(home)].folder
        context = Context(folder / home.file.removeprefix(f"{folder.shown}/"), problems)
        try:
            named = checked_picture(unquote(name), context)
        except ValueError as error:
            problems.error(name.where, "picture", str(error))
            return None
    picture = pictures.find(named, _POSTER_PICTURE, name.where, problems)
    file = named if isinstance(named, Path) else None
    return Illustration(picture, caption, file) if picture else None
