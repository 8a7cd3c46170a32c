"""The model of `pack.yaml`."""

import os
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainValidator, ValidationInfo, WithJsonSchema

from printkit.art.colour import Role, hex_code
from printkit.art.geometry import Box
from printkit.fields import LINE, Line, Name, Paragraph, separated, slug
from printkit.installed import game_modules, game_name
from printkit.languages import language_code
from printkit.options import (
    MAX_PLAYERS,
    MAX_SCALE,
    MIN_PLAYERS,
    MIN_SCALE,
    Ink,
    MiniFormat,
    Paper,
    read_offset,
)
from printkit.problems import in_place_of
from printkit.theme import Theme
from printkit.validate.deck_settings import DeckSettings
from printkit.validate.files import (
    Cover,
    Font,
    sharp_picture_file,
)
from printkit.validate.models import Id, Model
from printkit.wording import quoted, suggestion

FORMAT = 1

Language = Annotated[Name, AfterValidator(language_code)]

_MASTHEAD_EMBLEM = Box(0, 0, 50, 10)


def _game(name: str) -> str:
    if game_name(name) not in (known := sorted(game_modules())):
        raise ValueError(
            f"printkit has no game {quoted(name)}.{suggestion(name, known)} If it is a package of "
            "its own, install it beside printkit."
        )
    return game_name(name)


def _emblem(value: object, info: ValidationInfo) -> str | Path:
    name = LINE.clean(value)
    if not PureWindowsPath(name).suffix:
        return _built_in_emblem(name)
    return sharp_picture_file(name, info, _MASTHEAD_EMBLEM)


def _built_in_emblem(name: str) -> str:
    from printkit.art.signs import EMBLEMS  # Most packs keep the emblem, and need no drawings.

    known = [str(Theme.emblem), *EMBLEMS]
    if slug(name) not in known:
        raise ValueError(f"There is no emblem {quoted(name)}.{suggestion(name, known)}")
    return slug(name)


def _hex_colour(text: str) -> str:
    if code := hex_code(text):
        return in_place_of(text, code)
    raise ValueError(f'{quoted(text)} is not a colour. Write it like "#f7bd0a", in quotes.')


def _output_folder(text: str) -> str:
    path = PureWindowsPath(text)
    here = Path.cwd().resolve()
    is_hidden = any(part.startswith(".") for part in path.parts)
    if path.anchor or is_hidden or not Path(os.path.realpath(path.as_posix())).is_relative_to(here):
        raise ValueError(
            f"A pack may choose only a visible folder inside the working folder, unlike "
            f"{quoted(text)}. Write it like `output/friday`, or use --out."
        )
    return path.as_posix()


def _each_name(typed: tuple[str, ...]) -> tuple[str, ...]:
    """`bill,zoey` means here what it does after --survivors."""
    return separated(typed[0]) if len(typed) == 1 else typed


class Fonts(Model):
    """Font files, relative to `pack.yaml`."""

    body: tuple[Font, ...] = Field((), max_length=8, description="For running text.")
    display: tuple[Font, ...] = Field((), max_length=8, description="For headings and names.")
    fallback: tuple[Font, ...] = Field((), max_length=8, description="For letters the others lack.")


class ThemeChanges(Model):
    """What a pack changes about the look of its pages. The rest is inherited."""

    office: Name | None = Field(None, description="The office that issues every page.")
    neutral: bool | None = Field(
        None, description="Whether to leave out form numbers, mottoes and all talk of the outbreak."
    )
    emblem: Annotated[Any, PlainValidator(_emblem, json_schema_input_type=str)] | None = Field(
        None, description="The office's emblem: a built-in one's name, or a picture file."
    )
    cover: Cover | None = Field(None, description="A picture file for the cover.")
    colours: dict[Role, Annotated[Name, AfterValidator(_hex_colour)]] = Field(
        default_factory=dict, description="Hex colours that replace those of the named roles."
    )
    fonts: Fonts = Field(default_factory=Fonts, description="Font files, relative to pack.yaml.")


class Manifest(Model):
    """A pack's `pack.yaml`. Every key is optional."""

    format: int = Field(FORMAT, ge=1, description="The version of the pack format.")
    id: Id | None = Field(None, description="Names the output folder. Default: the folder's name.")
    title: Name | None = Field(None, description="Printed on the cover and in every footer.")
    tagline: Line | None = Field(None, description="A sentence for the cover, with `--publish`.")
    author: Name | None = Field(None, description="For the cover and the PDF, with `--publish`.")
    game: Annotated[Name, AfterValidator(_game)] | None = Field(
        None, description="Whose rules and sheets apply."
    )
    extends: Line | None = Field(None, description="A bundled pack's id, or a relative folder.")
    credits: Paragraph | None = Field(None, description="Printed after the inherited credits.")
    needs: Paragraph | None = Field(None, description="What else players need, such as a rulebook.")
    omit: dict[Name, tuple[Name, ...]] = Field(
        default_factory=dict,
        description="Inherited items to leave out, as in `{survivors: all, infected: [Witch]}`.",
        json_schema_extra={"additionalProperties": {"type": ["array", "string"]}},
    )
    rules: dict[str, Any] | None = Field(None, description="The numbers of the game.")
    house_rules: dict[str, Any] | None = Field(
        None, description="Changes to the numbers of the game."
    )
    theme: ThemeChanges = Field(default_factory=ThemeChanges, description="How the pages look.")
    decks: dict[Name, DeckSettings] = Field(
        default_factory=dict,
        description="How decks print, as in `{events: {size: tarot, back: yes}}`.",
    )

    labels: dict[Line, tuple[Line, ...]] = Field(
        default_factory=dict,
        description="Your own words for any that printkit prints. `printkit labels` lists them.",
        json_schema_extra={"additionalProperties": {"type": ["array", "string"]}},
    )
    players: int | None = Field(
        None, ge=MIN_PLAYERS, le=MAX_PLAYERS, description="Players, besides the GM."
    )
    scenario: Name | None = Field(None, description="The scenario to print. Left out, the first.")
    survivors: Annotated[tuple[Name, ...], AfterValidator(_each_name)] | None = Field(
        None, description="Whose cards and miniatures to print. Left out, everyone's."
    )
    hard_mode: bool | None = Field(None, description="Whether to play in Hard Mode.")
    only: tuple[Line, ...] | None = Field(
        None, description="The only sheets to print, as `printkit list` names them."
    )
    language: Language | None = Field(
        None, description="The language of the pages and of this pack's own text, such as `fr`."
    )
    written_in: Language | None = Field(
        None, description="The language of this pack's own text, if it is not `language`."
    )
    paper: Paper | None = Field(None, description="The paper size.")
    ink: Ink | None = Field(None, description="How much ink to use.")
    scale: float | None = Field(
        None,
        ge=MIN_SCALE,
        le=MAX_SCALE,
        description="The eye height of a miniature, in millimetres.",
    )
    minis: MiniFormat | None = Field(None, description="How miniatures are made.")
    svg: bool | None = Field(None, description="Whether to write SVG for cutting machines too.")
    duplex: bool | None = Field(
        None, description="Whether decks have their backs on the other side of the sheet."
    )
    duplex_offset: (
        Annotated[
            tuple[float, float],
            PlainValidator(read_offset),
            WithJsonSchema({"type": ["string", "array"]}),
        ]
        | None
    ) = Field(None, description="Millimetres to move those backs right and down, as in `1, -0.5`.")
    quick: bool | None = Field(
        None, description="Whether to print only the least that a table needs."
    )
    extras: bool | None = Field(
        None, description="Whether to write large posters, fillable forms and rules.pdf too."
    )
    out: Annotated[Line, AfterValidator(_output_folder)] | None = Field(
        None, description="Where to write, inside the working folder."
    )
