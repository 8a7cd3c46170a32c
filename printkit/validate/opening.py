"""Opens a pack: each `pack.yaml` of its chain, settled into one title, theme and options."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from printkit.art.colour import Palette, Role
from printkit.fields import printable, slug
from printkit.i18n import activate
from printkit.languages import ENGLISH
from printkit.options import Options
from printkit.problems import ContentError, Location, Problems, Text, where_of
from printkit.read.chain import (
    DEFAULT_PACK,
    Layer,
    enclosing_pack,
    find_pack,
    loose_folders,
    read_chain,
)
from printkit.read.folders import MANIFEST, folders_named
from printkit.read.po_files import report_misnamed
from printkit.read.records import refusal
from printkit.read.source import Source
from printkit.theme import Theme
from printkit.validate.context import Context
from printkit.validate.glyphs import check_glyphs
from printkit.validate.labels import checked_labels
from printkit.validate.manifest import FORMAT, Manifest
from printkit.validate.models import Model
from printkit.validate.pack import Pack, PackLayer
from printkit.validate.records import validate_record
from printkit.validate.templates import report_unused, template_folders
from printkit.wording import quoted

DEFAULT_GAME = "left416"
#: Options that choose among the items of a folder. A pack that changes the folder resets them.
_CHOICES = {"scenario": "scenarios", "survivors": "survivors"}
_NOT_INHERITED = ("only", "out")


def open_pack(reference: str | None, problems: Problems) -> Pack:
    """The pack that the command line names.

    Raises UsageError if there is none, and ContentError if its chain cannot be followed.
    """
    if reference is None and (above := enclosing_pack()):
        problems.warn(
            Location(f"{above}/{MANIFEST}"),
            "inside-pack",
            f"This pack is not read: the working folder lies inside it, so `{DEFAULT_PACK}` is "
            f"used. Go to its top, or name it as {quoted(above)}.",
        )
    elif reference is None:
        for name in loose_folders():
            problems.warn(
                Location(name),
                "no-pack",
                f"This folder is not read: there is no {MANIFEST} beside it, so `{DEFAULT_PACK}` "
                "is used. Run `printkit init .` to make one.",
            )
    layers: tuple[PackLayer, ...] = ()
    with problems.catching():
        chain = read_chain(find_pack(reference), problems)
        layers = tuple(_with_languages(_validated(layer, problems) for layer in chain))
    if not layers:
        raise ContentError(*problems)
    own = layers[-1]
    folder_name = Text(printable(own.folder.path.name), own.manifest.where)
    credits = _settings(layers, "credits")
    game = _game(layers, problems)
    title = own.settings.get("title", folder_name)
    pack = Pack(
        id=own.settings.get("id") or slug(folder_name),
        title=title,
        game=game,
        credits=Text("\n\n".join(credits), credits[-1].where) if credits else "",
        needs=next(reversed(_settings(layers, "needs")), ""),
        theme=_with_office(_theme(layers, game, problems), title),
        options=_options(layers),
        layers=layers,
    )
    of_decks = (deck for decks in _settings(layers, "decks") for deck in decks.values())
    cards = [card for deck in of_decks if (card := _given(deck).get("template"))]
    report_unused([layer.folder for layer in layers], pack.game, cards, problems)
    with suppress(ContentError):  # Reading the folder reports them.
        report_misnamed(own.folder, problems)
    check_glyphs((pack.title, *credits, pack.needs, pack.theme.office), pack.theme, problems)
    check_glyphs(tuple(words for _, words in pack.theme.labels), pack.theme, problems)
    activate(pack.theme)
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


def _with_languages(layers: Iterable[PackLayer]) -> Iterator[PackLayer]:
    """Gives each pack its language: the one that it names, or else that of its parent."""
    language = ENGLISH
    for layer in layers:
        language = layer.settings.get("written_in") or layer.settings.get("language") or language
        yield replace(layer, language=language)


def _given(draft: Model | None) -> dict[str, Any]:
    return draft.typed_fields() if draft else {}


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
            if layer.omits(kind) or _has_files(layer.folder, kind)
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


def _report_changed_colours(colours: dict[str, str], problems: Problems) -> None:
    palette = Palette(overrides=tuple(colours.items()))
    for role, code in colours.items():
        if (printed := palette.resolve(Role(role)).hex) != code and (where := where_of(code)):
            problems.warn(
                where,
                "contrast",
                f"With `{role}` as {code}, some text could not be read, so it prints as {printed}. "
                "Use that colour, or one with still more contrast.",
            )


def _with_office(theme: Theme, title: str) -> Theme:
    """A neutral theme that names no office has the pack's title in its place."""
    return replace(theme, office=title) if theme.neutral and theme.office is Theme.office else theme


def _theme(layers: Sequence[PackLayer], game: str, problems: Problems) -> Theme:
    theme = Theme()
    for layer in layers:
        changes = _given(layer.settings.get("theme"))
        fonts = _given(changes.pop("fonts", None))
        colours = {str(role): code for role, code in changes.pop("colours", {}).items()}
        inherited = dict(theme.colours)
        if Role.SIGNAL in colours:
            for role in (Role.WASH, Role.SCENERY):  # They were chosen to go with another signal.
                inherited.pop(role, None)
        _report_changed_colours(colours, problems)
        labels = checked_labels(layer.settings.get("labels", {}), game, problems)
        theme = replace(
            theme,
            **changes,
            colours=tuple((inherited | colours).items()),
            labels=(*theme.labels, *labels),
            body_fonts=fonts.get("body", theme.body_fonts),
            display_fonts=fonts.get("display", theme.display_fonts),
            fallback_fonts=(*fonts.get("fallback", ()), *theme.fallback_fonts),
            template_folders=(*template_folders(layer.folder, problems), *theme.template_folders),
        )
    return theme
