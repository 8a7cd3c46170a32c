"""What a pack of any game offers to choose from, and to find by name."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from inspect import isclass
from typing import Any, Self

from printkit.art.figures.look import Look
from printkit.games.figures import Likeness
from printkit.games.game import Game
from printkit.games.options import chosen_cast
from printkit.games.starters import Starter
from printkit.options import Options
from printkit.pipeline.job import Job
from printkit.preview.file_watcher import FileVersions
from printkit.preview.page_content_hash import fingerprint
from printkit.problems import Problems
from printkit.read.folders import DECKS
from printkit.read.po_files import languages_of
from printkit.validate.catalogue import Catalogue
from printkit.validate.walking import catalogues_in

#: The options that a tab may set. `only` is chosen for each download.
TAB_OPTIONS = tuple(each.name for each in fields(Options) if each.name not in ("out", "only"))
_SCENARIOS = "scenarios"


@dataclass(frozen=True)
class Scenario:
    id: str
    name: str
    summary: str
    pitch: str


@dataclass(frozen=True)
class Character:
    likeness: Likeness
    concept: str
    digest: str  # of all that goes into their portrait


@dataclass(frozen=True)
class Menu:
    values: Mapping[str, object]  # of each option that this game uses
    #: What each would be if the tab had not chosen it, where that can be told.
    defaults: Mapping[str, object]
    scenarios: Sequence[Scenario]
    languages: Sequence[str]
    noun: str  # the game's word for a character
    characters: Sequence[Character]

    @classmethod
    def of(cls, job: Job, given: Mapping[str, Any], assets: FileVersions) -> Self:
        """`given` has the options of the command line."""
        folders, options = _catalogues(job), job.options
        scenarios = folders.get(_SCENARIOS, Catalogue(_SCENARIOS))
        starter = character_starter(job.game)
        people = folders.get(starter.folder if starter else "", Catalogue("characters"))
        languages = _languages(job)
        has_decks = any(sheet.deck for sheet in job.sheets)
        matters = {
            "scenario": scenarios,
            "survivors": people,
            "language": languages[1:],
            "own": job.pack.layers[1:],
            "duplex": has_decks,
            "duplex_offset": has_decks and options.duplex,
        }
        used = [
            name for name in TAB_OPTIONS if name not in job.game.refused and matters.get(name, True)
        ]

        def values(chosen: Options) -> dict[str, object]:
            scenario = scenarios.get(chosen.scenario or "") or scenarios.first
            named = tuple(name for name in chosen.survivors if name in people)
            cast = chosen_cast(people, replace(options, survivors=named), Problems())
            ids = {"scenario": scenario and scenario.id, "survivors": [who.id for who in cast]}
            found = vars(chosen) | ids
            return {name: found[name] for name in used}

        defaults = values(replace(job.pack.options, **given))
        if options.quick:  # which has a default of its own
            defaults.pop("minis", None)
        return cls(
            values(options),
            defaults,
            [Scenario(it.id, it.name, it.summary, getattr(it, "pitch", "")) for it in scenarios],
            languages,
            starter.noun if starter else "",
            [_character(who, people, assets) for who in people],
        )


def character_starter(game: Game[Any]) -> Starter | None:
    """The first of a game's starters that makes someone with a `look`."""
    for starter in game.starters().kinds:
        look = game.models[starter.folder].model_fields.get("look")
        if look and isclass(look.annotation) and issubclass(look.annotation, Look):
            return starter
    return None


def _languages(job: Job) -> list[str]:
    """Those that its packs are written in or translated into."""
    layers = job.pack.layers
    translated = (code for layer in layers for code in languages_of(layer.folder))
    asked = job.pack.options.language, job.options.language
    return list(dict.fromkeys((*(layer.language for layer in layers), *translated, *asked)))


def _character(who: Any, people: Catalogue[Any], assets: FileVersions) -> Character:
    likeness = Likeness.of(who, people)
    return Character(likeness, getattr(who, "concept", ""), fingerprint(likeness, assets))


@dataclass(frozen=True)
class ItemNames:
    """Tells which item is meant by an id on a page."""

    folders: Mapping[str, Mapping[str, str]]  # the names in each, by id
    homes: Mapping[str, Sequence[str]]  # as the game has them
    selectable: Mapping[str, Collection[str]]  # the ids that `--only` takes with each kind

    @classmethod
    def of(cls, job: Job) -> Self:
        cards = [it for sheet in job.sheets if sheet.deck for it in sheet.deck.cards if it.where]
        folders: dict[str, Iterable[Any]] = {**_catalogues(job), DECKS: cards}
        return cls(
            {name: {it.id: it.name for it in items} for name, items in folders.items()},
            {**job.game.homes, DECKS: ("deck",)},
            {kind.name: {*kind.choices(job.content, job.options)} for kind in job.kinds},
        )

    def find(self, kind: str, id_: str) -> tuple[str, str] | None:
        """A key that is the item's alone, and its name."""
        bare = id_.rpartition(".")[2]  # Miniatures may be `special.hunter`.
        holders = [folder for folder, names in self.folders.items() if bare in names]
        if not holders:
            return None
        folder = min(holders, key=lambda folder: kind not in self.homes.get(folder, ()))
        return bare if folder == holders[0] else f"{folder}.{bare}", self.folders[folder][bare]


def _catalogues(job: Job) -> dict[str, Catalogue[Any]]:
    """By folder. They are taken from the content, as reading them again would slow each save."""
    found = {each.kind: each for each in catalogues_in(job.content)}
    return {folder: found[folder] for folder in job.game.models if folder in found}
