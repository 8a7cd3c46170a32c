"""Finds the sheets that a pack adds or changes, by comparing it with the pack that it extends."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

from printkit.art.gear import gear_for
from printkit.draw.worker_tasks import page_texts
from printkit.options import Options
from printkit.plan.decks.sheets import KIND as DECK
from printkit.plan.decks.sheets import decks_of, face_sheets
from printkit.plan.sheets import Sheet, SheetKind
from printkit.problems import ContentError, Problems
from printkit.read.folders import DECKS
from printkit.validate.models import Item

if TYPE_CHECKING:
    from printkit.pipeline.job import Job

_Kind = SheetKind[Any]
_Ids = Mapping[str, set[str]]  # of items, by folder
#: The option that chooses among a folder's items.
_CHOSEN_BY = {"scenarios": "scenario", "survivors": "survivors", "characters": "survivors"}
#: The keys of pack.yaml that may change an inherited item's sheet.
_CHANGES = {"rules", "house_rules", "omit"}


class OwnSheets:
    def __init__(self, job: "Job") -> None:
        self._job = job

    def with_every_item(self, kind: _Kind) -> _Kind:
        """The kind with all of the pack's own items, such as a scenario that is not tonight's."""
        ids = cache(lambda: self._usual_or_own(kind))
        return replace(kind, usual=lambda content, options: ids()) if kind.usual else kind

    def alone(self, kind: _Kind) -> _Kind:
        """The kind with nothing that the base pack prints just the same."""

        @cache
        def ids() -> list[str]:
            return [id_ for id_ in self._usual_or_own(kind) if self._differs(kind, id_)]

        def plan(content: object, options: Options, named: Sequence[str]) -> Iterable[Sheet]:
            has_ids = kind.choices(content, options)
            wanted = named or (not has_ids and self._differs(kind, ""))
            return kind.plan(content, options, named) if wanted else ()

        return replace(kind, plan=plan, usual=lambda content, options: ids())

    def _usual_or_own(self, kind: _Kind) -> list[str]:
        content, options = self._job.content, self._job.options
        usual = list((kind.usual or kind.choices)(content, options))
        if options.quick or self._job.pack.is_bundled:
            return usual
        items = {
            folder: ids
            for folder, ids in self._own.items()
            if not getattr(options, _CHOSEN_BY.get(folder, ""), None)
        }
        own = (id_ for id_ in kind.choices(content, options) if self._names_item(kind, id_, items))
        return list(dict.fromkeys([*usual, *own]))

    @cached_property
    def _own(self) -> _Ids:
        return _ids(self._job, {len(self._job.pack.layers) - 1})

    @cached_property
    def _untouched(self) -> _Ids:
        """The inherited items, if the pack only adds others. Their sheets need no comparing."""
        *_, layer = layers = self._job.pack.layers
        inherited = _ids(self._job.base, range(len(layers))) if self._job.base else {}
        replaces = any(ids & self._own[folder] for folder, ids in inherited.items())
        return {} if replaces or layer.settings.keys() & _CHANGES else inherited

    def _names_item(self, kind: _Kind, id_: str, items: _Ids) -> bool:
        """Only the folders that a kind prints count, as a scenario and a barn may share an id."""
        homes = {**self._job.game.homes, DECKS: (DECK,)}
        folders = [folder for folder, kinds in homes.items() if kind.name in kinds]
        bare = id_.rpartition(".")[2]
        return any(bare in items.get(folder, ()) for folder in folders or self._job.game.models)

    def _differs(self, kind: _Kind, id_: str) -> bool:
        job, base, ids = self._job, self._job.base, [id_] if id_ else []
        if base is None or self._names_item(kind, id_, self._own):
            return True
        if self._names_item(kind, id_, self._untouched):
            return False
        inherited = next((each for each in base.kinds if each.name == kind.name), None)
        if inherited is None or (id_ and id_ not in inherited.choices(base.content, base.options)):
            return True
        new = kind.sheets(job.content, job.options, ids)
        old = inherited.sheets(base.content, base.options, ids)
        if list(map(_call, new)) == list(map(_call, old)):
            return False
        with suppress(ContentError):  # Drawing the sheet reports it.
            if id_ and all(sheet.deck for sheet in new):  # How many copies it has is no change.
                new, old = _faces(new), _faces(old)
            words = self._words(new)
            return words != self._words(old) or self._shows_redrawn(words)
        return True

    def _shows_redrawn(self, words: Iterable[str]) -> bool:
        """Pictures are too slow to compare, so a sheet is taken to show whatever it names."""
        return any(name.search(text) for text in words for name in self._redrawn)

    @cached_property
    def _redrawn(self) -> list[re.Pattern[str]]:
        """The names of the inherited items that the pack draws differently."""
        job, base, names = self._job, self._job.base or self._job, []
        for folder, model in job.game.models.items():
            old = base.pack.items(folder, model, Problems())
            for item in job.pack.items(folder, model, Problems()):
                if (was := old.get(item.id)) and _appearance(was) != _appearance(item):
                    names.append(item.name)
        return [re.compile(rf"\b{re.escape(name)}\b") for name in names]

    def _words(self, sheets: Sequence[Sheet]) -> list[str]:
        """What they say, but for their form numbers, which follow from the other sheets."""
        settings = replace(self._job.settings, options=replace(self._job.options, publish=True))
        return [text for sheet in sheets for text in page_texts(replace(sheet, form=""), settings)]


def _ids(job: "Job", layers: Container[int]) -> _Ids:
    """Of the items and decks that come from these packs of the chain."""
    pack = job.pack
    places = {
        folder: {item.id: item.where for item in pack.items(folder, model, Problems())}
        for folder, model in job.game.models.items()
    }
    places[DECKS] = {deck.id: deck.where for deck in job.decks if deck.where}
    return {
        folder: {id_ for id_, where in found.items() if pack.layer_of(where) in layers}
        for folder, found in places.items()
    }


def _appearance(item: Item) -> list[object]:
    given = {key: getattr(item, key, None) for key in item.appearance}
    return [*(given | {"drawing": given.get("drawing") or gear_for(item.name)}).values()]


def _faces(sheets: Iterable[Sheet]) -> list[Sheet]:
    return [sheet for deck in decks_of(sheets) for sheet in face_sheets(deck, 0)]


def _call(sheet: Sheet) -> object:
    """Equal only for sheets that are composed alike, which saves composing them."""
    compose = sheet.compose
    return (
        (compose.func, compose.args, compose.keywords) if isinstance(compose, partial) else compose
    )
