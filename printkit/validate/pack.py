"""A pack, with everything that it inherits."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from printkit.fields import Typed
from printkit.languages import ENGLISH
from printkit.options import Options
from printkit.problems import ContentError, Location, Problem, Problems, Severity, Text, where_of
from printkit.read.chain import DEFAULT_PACK
from printkit.read.folders import DECKS, MANIFEST, folders_named, report_strays
from printkit.read.records import NOT_SHOWN, Record
from printkit.read.source import Source
from printkit.theme import Theme
from printkit.validate.catalogue import Catalogue, T
from printkit.validate.context import Context
from printkit.validate.emblems import check_last_rows
from printkit.validate.glyphs import check_glyphs
from printkit.validate.layering import ItemMerger, merged
from printkit.validate.models import unless_broken
from printkit.validate.printed_words import NUMBERS, Reword, Words, reworded
from printkit.validate.records import M, validate_record
from printkit.wording import quoted, suggestion

C = TypeVar("C")


@dataclass(frozen=True)
class PackLayer:
    """One pack of the chain, with the valid part of its `pack.yaml`."""

    folder: Source
    manifest: Record
    settings: Mapping[str, Any]
    #: The language that its text is written in.
    language: str = ENGLISH

    @property
    def omitted(self) -> Mapping[str, Sequence[str]]:
        omitted: Mapping[str, Sequence[str]] = self.settings.get("omit", {})
        return omitted

    def omits(self, kind: str) -> bool:
        return kind in map(str.lower, self.omitted)

    def omitted_from(self, kind: str) -> list[str]:
        return [
            name for key, names in self.omitted.items() if key.lower() == kind for name in names
        ]


@dataclass(frozen=True)
class Pack:
    id: str
    title: str
    #: The name of a package in `printkit.games`.
    game: str
    credits: str
    needs: str
    theme: Theme
    #: The defaults that `pack.yaml` sets.
    options: Options
    #: The base pack first, and the user's own last.
    layers: tuple[PackLayer, ...]
    #: If it is translated, the pack as it was written, and what translates each item as it is read.
    written: "Pack | None" = None
    reword: Reword | None = None
    #: The translations of items' names that a reference may use, by context and name.
    other_names: Mapping[tuple[str | None, str], Sequence[str]] = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        return self.layers[-1].folder.path

    @property
    def is_bundled(self) -> bool:
        return self.layers[-1].folder.where.bundled

    @property
    def as_written(self) -> "Pack":
        """With nothing translated."""
        return self.written or self

    def read_once(self) -> "Pack":
        """For validating it with several options, while its files stay as they are."""
        return _ReadOnce(**{each.name: getattr(self, each.name) for each in fields(self)})

    def with_layer(self, layer: PackLayer, kind: str) -> "Pack":
        """Under one more pack, which has only items of `kind`."""
        return replace(self, layers=(*self.layers, layer))

    def folder_for(self, kind: str) -> str:
        """The name of its own folder for new items of a kind, in whatever case that has."""
        existing = folders_named(self.layers[-1].folder, kind)
        return existing[0].path.name if existing else kind

    def owns(self, where: Location) -> bool:
        """Whether a place is in the pack itself, and not in one that it extends."""
        return self.layer_of(where) == len(self.layers) - 1

    def at(self, key: str) -> Location:
        """Where the nearest `pack.yaml` sets `key`, or else the top of the user's own."""
        setters = (layer for layer in reversed(self.layers) if key in layer.manifest)
        return next(setters, self.layers[-1]).manifest.place_of(key)

    def layer_of(self, where: Location) -> int:
        """The position in `layers` of the pack that holds a place, or else of the last."""
        folders = [f"{layer.folder.shown}/" if layer.folder.shown else "" for layer in self.layers]
        holders = filter(where.origin.file.startswith, folders)
        return folders.index(max(holders, key=len, default=folders[-1]))

    def omits(self, kind: str) -> bool:
        return any(layer.omits(kind) for layer in self.layers)

    def checked(
        self, validate: Callable[["Pack", Problems], C], problems: Problems
    ) -> tuple["Pack", C]:
        """What `validate` makes of this pack, and the pack as it was read. Raises ContentError.

        A pack may depend on what its workbooks hide, such as a weapon that a Survivor carries.
        If it is legal only with that, it is read with it, and gets a warning.
        """
        found, again = Problems(), Problems()
        found.extend(problems)
        again.extend(problems)
        with found.catching():
            content = validate(self, found)
            found.stop_on_errors()
            problems.extend(found)
            return self, content
        if any(each.code == NOT_SHOWN or each.where.cell.startswith("sheet") for each in found):
            layers = [replace(x, folder=replace(x.folder, as_stored=True)) for x in self.layers]
            stored = replace(self, layers=tuple(layers))
            with suppress(ContentError):
                content = validate(stored, again)
                again.stop_on_errors()
                problems.extend([*again, _read_as_stored(found)])
                return stored, content
        problems.extend(found)
        raise ContentError(*problems)

    def check_layout(self, kinds: Collection[str], problems: Problems) -> None:
        """Reports what a game with the folders `kinds` would never read."""
        kinds = [*kinds, DECKS]
        for layer in self.layers:
            report_strays(layer.folder, kinds, problems)
            for kind in layer.omitted:
                if kind.lower() not in kinds:
                    problems.error(
                        where_of(kind) or layer.manifest.where,
                        "unknown-key",
                        f"{quoted(kind)} is not a kind of content.{suggestion(kind, kinds)}",
                    )

    def items(self, kind: str, model: type[T], problems: Problems) -> Catalogue[T]:
        """The items in the folders named `kind`."""
        merger = ItemMerger(kind, model, problems)
        for layer in self.layers:
            merger.omit(layer.omitted_from(kind))
            merger.add(layer.folder)
        catalogue = merger.catalogue()
        for item in (*catalogue, *catalogue.drafts):
            if not item.where.bundled:
                with unless_broken():
                    check_glyphs(item, self.theme, problems)
        check_last_rows(catalogue, problems)
        if not (self.reword or self.other_names):
            return catalogue

        def printed(item: T) -> T:
            names = self.other_names.get((f"{kind}/{item.id}/name", item.name), ())
            return self.in_words(item.also_called(names), kind)

        return catalogue.changed(printed)

    def in_words(self, model: C, context: str) -> C:
        """A valid model with its printed words in the language of the pages."""
        return reworded(model, context, self.reword) if self.reword else model

    def text_in_words(self, text: str, context: str, typed: Typed, purpose: str = "") -> str:
        """A text that is in no model, in the language of the pages."""
        if self.reword and isinstance(text, Text) and text:
            return self.reword(Words(text, context, typed, purpose))
        return text

    def rules(self, model: type[M], problems: Problems) -> M:
        """The game's numbers under every pack's house rules.

        Faulty house rules are reported and left out, so that the content can still be checked.
        Raises ContentError if the numbers beneath them are faulty.
        """
        sections = [
            section
            for layer in self.layers
            for key in ("rules", "house_rules")
            if isinstance(section := layer.manifest.get(key), Record)
        ]
        base, *changes = sections or [Record(self.at("rules"))]
        context = Context(self.layers[-1].folder / MANIFEST)
        faults = Problems()
        rules = validate_record(merged([base, *changes]), model, faults, context).valid
        if rules is None:
            rules = _with_valid_changes(base, changes, model, context)
        if rules is None and not any("rules" in layer.manifest for layer in self.layers):
            problems.error(
                self.at("extends"),
                "missing",
                "This pack has no numbers to play by. Extend one that has, as in "
                f"`extends: {DEFAULT_PACK}`, or give them all under `rules`.",
            )
        else:
            problems.extend(faults)
        if rules is None:
            raise ContentError(*problems)
        check_glyphs(rules, self.theme, problems)
        return self.in_words(rules, NUMBERS)


class _ReadOnce(Pack):
    @cached_property
    def _read(self) -> dict[tuple[str, type], tuple[Catalogue[Any], Problems]]:
        return {}

    def with_layer(self, layer: PackLayer, kind: str) -> Pack:
        pack = replace(self, layers=(*self.layers, layer))
        pack._read.update({key: read for key, read in self._read.items() if key[0] != kind})
        return pack

    def items(self, kind: str, model: type[T], problems: Problems) -> Catalogue[T]:
        if (kind, model) not in self._read:
            self._read[kind, model] = super().items(kind, model, found := Problems()), found
        catalogue, found = self._read[kind, model]
        problems.extend(found)
        return catalogue


def _read_as_stored(found: Problems) -> Problem:
    error = next(each for each in found if each.severity is Severity.ERROR)
    return Problem(
        error.where,
        "as-stored",
        "Hidden and struck-out cells are printed, and merges and number formats are ignored, "
        f"because the workbooks as they are shown have this fault: {error.message}",
        Severity.WARNING,
    )


def _with_valid_changes(
    base: Record, changes: Sequence[Record], model: type[M], context: Context
) -> M | None:
    """`base` with each changed key that keeps it valid."""
    rules = validate_record(base, model, Problems(), context).valid
    for change in changes:
        for key in filter(model.model_fields.__contains__, change):
            trial = merged([base, Record(change.where, [(key, change[key])])])
            if valid := validate_record(trial, model, Problems(), context).valid:
                base, rules = trial, valid
    return rules
