"""A pack, with everything that it inherits."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from printkit.art.colour import Role
from printkit.fields import printable, quoted, slug, suggestion
from printkit.options import Options
from printkit.problems import ContentError, Location, Problems, Text, where_of
from printkit.read import limits
from printkit.read.chain import DEFAULT_PACK, Layer, find_pack, read_chain
from printkit.read.folders import MANIFEST, TEMPLATES, folders_named, report_strays
from printkit.read.records import Record, refusal
from printkit.read.source import Source
from printkit.theme import Theme
from printkit.validate.catalogue import Catalogue, T
from printkit.validate.context import Context
from printkit.validate.glyphs import check_glyphs
from printkit.validate.layering import Stack, merged
from printkit.validate.manifest import FORMAT, Manifest
from printkit.validate.models import Model
from printkit.validate.records import M, validate_record

DEFAULT_GAME = "left416"
#: Options that choose among the items of a folder. A pack that changes the folder resets them.
_CHOICES = {"scenario": "scenarios", "survivors": "survivors"}
_NOT_INHERITED = ("only", "out")


@dataclass(frozen=True)
class PackLayer:
    """One pack of the chain, with the valid part of its `pack.yaml`."""

    folder: Source
    manifest: Record
    settings: Mapping[str, Any]

    @property
    def omitted(self) -> Mapping[str, Sequence[str]]:
        omitted: Mapping[str, Sequence[str]] = self.settings.get("omit", {})
        return omitted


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

    @property
    def folder(self) -> Path:
        return self.layers[-1].folder.path

    def at(self, key: str) -> Location:
        """Where the nearest `pack.yaml` sets `key`, or else the top of the user's own."""
        setters = (layer for layer in reversed(self.layers) if key in layer.manifest)
        return next(setters, self.layers[-1]).manifest.place_of(key)

    def layer_of(self, where: Location) -> int:
        """The position in `layers` of the pack that holds a place."""
        folders = [f"{layer.folder.shown}/" if layer.folder.shown else "" for layer in self.layers]
        return folders.index(max(filter(where.file.startswith, folders), key=len))

    def omits(self, kind: str) -> bool:
        return any(kind in map(str.lower, layer.omitted) for layer in self.layers)

    def check_layout(self, kinds: Collection[str], problems: Problems) -> None:
        """Reports what a game with the folders `kinds` would never read."""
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
        stack = Stack(kind, model, problems)
        for layer in self.layers:
            for omitted_kind, references in layer.omitted.items():
                if omitted_kind.lower() == kind:
                    stack.omit(references)
            stack.add(layer.folder)
        catalogue = stack.catalogue()
        catalogue.check(lambda item: check_glyphs(item, self.theme, problems))
        return catalogue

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
            rules = _with_sound_changes(base, changes, model, context)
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
        return rules


def _with_sound_changes(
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


def open_pack(reference: str | None, problems: Problems) -> Pack:
    """The pack that the command line names.

    Raises UsageError if there is none, and ContentError if its chain cannot be followed.
    """
    layers: tuple[PackLayer, ...] = ()
    with problems.catching():
        chain = read_chain(find_pack(reference), problems)
        layers = tuple(_validated(layer, problems) for layer in chain)
    if not layers:
        raise ContentError(*problems)
    own = layers[-1]
    folder_name = Text(printable(own.folder.path.name), own.manifest.where)
    credits = _settings(layers, "credits")
    pack = Pack(
        id=own.settings.get("id") or slug(folder_name),
        title=own.settings.get("title", folder_name),
        game=_game(layers, problems),
        credits=Text("\n\n".join(credits), credits[-1].where) if credits else "",
        needs=next(reversed(_settings(layers, "needs")), ""),
        theme=_theme(layers, problems),
        options=_options(layers),
        layers=layers,
    )
    check_glyphs((pack.title, *credits, pack.needs, pack.theme.office), pack.theme, problems)
    return pack


def _validated(layer: Layer, problems: Problems) -> PackLayer:
    version = layer.manifest.get("format")
    if isinstance(version, Text) and version.isdecimal() and float(version) > FORMAT:
        raise refusal(
            version.where,
            "format",
            f"This pack has format {quoted(version)}, and this printkit reads only format "
            f"{FORMAT}. Upgrade printkit.",
        )
    context = Context(layer.folder / MANIFEST)
    draft = validate_record(layer.manifest, Manifest, problems, context).draft
    return PackLayer(layer.folder, layer.manifest, _given(draft))


def _given(draft: Model | None) -> dict[str, Any]:
    """The fields that were typed and are valid."""
    if draft is None:
        return {}
    return {name: value for name, value in vars(draft).items() if name in draft.model_fields_set}


def _settings(layers: Sequence[PackLayer], key: str) -> list[Any]:
    return [layer.settings[key] for layer in layers if key in layer.settings]


def _game(layers: Sequence[PackLayer], problems: Problems) -> str:
    game: str = layers[0].settings.get("game", DEFAULT_GAME)
    for layer in layers:
        if layer.manifest.get("game") and "game" not in layer.settings:
            raise ContentError(*problems)  # Another game's rules would find only false faults.
        if layer.settings.get("game", game) != game:
            problems.error(
                layer.manifest.place_of("game"),
                "extends",
                f"This pack extends one for the game `{game}`, so it cannot be for another. "
                "Remove `game` or `extends`.",
            )
    return game


def _options(layers: Sequence[PackLayer]) -> Options:
    chosen: dict[str, Any] = {}
    for layer in layers:
        stale = [
            option
            for option, kind in _CHOICES.items()
            if kind in map(str.lower, layer.omitted) or _has_files(layer.folder, kind)
        ]
        for option in (*stale, *_NOT_INHERITED):
            chosen.pop(option, None)
        names = (option.name for option in fields(Options))
        chosen |= {name: layer.settings[name] for name in names if name in layer.settings}
    return Options(**chosen)


def _has_files(pack: Source, kind: str) -> bool:
    with suppress(ContentError):  # Reading the folder reports them.
        return any(folder.children() for folder in folders_named(pack, kind))
    return False


def _theme(layers: Sequence[PackLayer], problems: Problems) -> Theme:
    theme = Theme()
    for layer in layers:
        changes = _given(layer.settings.get("theme"))
        fonts = _given(changes.pop("fonts", None))
        colours = {str(role): code for role, code in changes.pop("colours", {}).items()}
        inherited = dict(theme.colours)
        if Role.SIGNAL in colours:
            inherited.pop(Role.WASH, None)  # It was chosen to go with another signal.
        theme = replace(
            theme,
            **changes,
            colours=tuple((inherited | colours).items()),
            body_fonts=fonts.get("body", theme.body_fonts),
            display_fonts=fonts.get("display", theme.display_fonts),
            fallback_fonts=(*fonts.get("fallback", ()), *theme.fallback_fonts),
            template_folders=(*_template_folders(layer.folder, problems), *theme.template_folders),
        )
    return theme


def _template_folders(pack: Source, problems: Problems) -> list[Path]:
    """The pack's own templates, if they are ordinary files that all lie inside it."""
    with problems.catching():
        folders = folders_named(pack, TEMPLATES)
        for file in (file for folder in folders for file in folder.files()):
            file.checked_file(limits.PICTURE_BYTES)
        return [folder.real_path() for folder in folders]
    return []
