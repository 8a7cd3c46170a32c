"""Reads `decks/`: each file, or each sheet of a workbook, is a deck with a card in each row."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from printkit.art.signs import PICTOGRAMS
from printkit.fields import PICTOGRAM_MARK, Paragraph, Typed, printable, slug
from printkit.problems import Location, Problems, Text, where_of
from printkit.read import limits
from printkit.read.folders import DECKS, read_kind
from printkit.read.records import Node, NodeList, Record, Row, UnreadItem, is_blank
from printkit.read.source import Source
from printkit.read.tables import Heading, key_of
from printkit.validate.context import Context
from printkit.validate.deck_settings import DeckSettings, PictureOrName
from printkit.validate.glyphs import check_glyphs
from printkit.validate.layering import EVERYTHING
from printkit.validate.models import Id, Item
from printkit.validate.pack import Pack, PackLayer
from printkit.validate.printed_words import Reword, Words
from printkit.validate.records import validate_record
from printkit.wording import did_you_mean, quoted, suggestion

#: The headings that stand for each key, of which the first that a deck has is taken.
_SPELLINGS = {"copies": ("copies", "qty", "quantity", "count"), "flavour": ("flavour", "flavor")}
_HEADING, _VALUE = Typed(80, one_line=True), Typed(1000)
_UNNAMED_SHEET = re.compile(r"(?i)(sheet|feuil(le)?|tabelle|hoja|foglio|blad|planilha) ?1?")
_PICTURE_FILE = re.compile(r"(?i).+\.(png|jpe?g|jfif|webp|svg)")


class CardRow(Item):
    """A card. Any further key prints as a labelled value."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": True})

    # A column called ID is the designer's own, and prints like any other.
    id: SkipJsonSchema[Id] = Field(default_factory=lambda fields: slug(fields.get("name", "")))
    text: Paragraph = Field("", description="What it does. Markdown, and pictograms as `:skull:`.")
    flavour: Paragraph = Field("", description="Printed in italics, under the text.")
    type: Annotated[str, Typed(120)] = Field("", description="Each type has a colour of its own.")
    copies: int = Field(1, ge=0, le=limits.COPIES, description="How many to print. 0 is none.")
    picture: PictureOrName | None = Field(
        None, description="A file, or the name of gear, a character, a building or a pictogram."
    )


@dataclass(frozen=True)
class TypedCard:
    row: CardRow
    values: Mapping[str, str]  # its further columns that are filled, by key


@dataclass(frozen=True)
class TypedDeck:
    id: str
    title: str
    where: Location
    cards: Sequence[TypedCard]
    headings: Mapping[str, str]  # of its further columns, by key
    settings: DeckSettings
    back_at: Location


@dataclass(frozen=True)
class _Table:
    title: Text
    file: Source
    records: list[Record]


def read_decks(pack: Pack, problems: Problems) -> list[TypedDeck]:
    """Reads the decks of every pack in the chain. Each replaces any inherited one with its id."""
    tables: dict[str, _Table] = {}
    settings: dict[str, dict[str, Any]] = {}
    backs: dict[str, Location] = {}
    for layer in pack.layers:
        _omit(layer, tables, problems)
        tables |= _tables(layer.folder, problems)
        for name, given in layer.settings.get(DECKS, {}).items():
            if slug(name) not in tables:
                advice = suggestion(name, tables) or f" Add {quoted(f'{DECKS}/{name}.csv')}."
                where = where_of(name) or layer.manifest.place_of(DECKS)
                problems.error(
                    where, "unknown-reference", f"There is no deck {quoted(name)}.{advice}"
                )
            typed = given.typed_fields()
            settings[slug(name)] = settings.get(slug(name), {}) | typed
            backs |= {slug(name): given.at("back")} if "back" in typed else {}
    if _is_over_limit([(r.where, 1) for each in tables.values() for r in each.records], problems):
        return []
    decks = [
        _deck(id_, table, settings.get(id_, {}), backs.get(id_, pack.at(DECKS)), problems)
        for id_, table in tables.items()
    ]
    rows = [card.row for deck in decks for card in deck.cards]
    _is_over_limit([(row.at("copies"), row.copies) for row in rows], problems)
    for deck in decks:
        words = [deck.title, deck.headings, [[each.row, each.values] for each in deck.cards]]
        check_glyphs(words, pack.theme, problems)
        _check_template(deck.settings.template, pack, problems)
    return [_in_words(deck, pack, pack.reword) for deck in decks] if pack.reword else decks


def _in_words(deck: TypedDeck, pack: Pack, reword: Reword) -> TypedDeck:
    """The deck in the language of the pages. Figures stay as they are."""
    home = f"{DECKS}/{deck.id}"

    def said(text: str, context: str, rule: Typed) -> str:
        if isinstance(text, Text) and re.search(r"[^\W\d]{2}", text):
            return reword(Words(text, f"{home}/{context}", rule))
        return text

    cards = [
        TypedCard(
            pack.in_words(card.row, home),
            {key: said(text, f"{card.row.id}/{key}", _VALUE) for key, text in card.values.items()},
        )
        for card in deck.cards
    ]
    headings = {key: said(text, key, _HEADING) for key, text in deck.headings.items()}
    return replace(deck, title=said(deck.title, "title", _HEADING), cards=cards, headings=headings)


def _omit(layer: PackLayer, tables: dict[str, _Table], problems: Problems) -> None:
    for name in layer.omitted_from(DECKS):
        if slug(name) == EVERYTHING and EVERYTHING not in tables:
            tables.clear()
        elif not tables.pop(slug(name), None):
            problems.error(
                where_of(name) or layer.manifest.where,
                "unknown-reference",
                f"{quoted(name)} cannot be left out: it is not among the inherited decks."
                + suggestion(name, tables),
            )


def _tables(pack: Source, problems: Problems) -> dict[str, _Table]:
    grouped: dict[tuple[Source, str], list[Record]] = {}
    for file, record in read_kind(pack, DECKS, problems):
        grouped.setdefault((file, record.where.cell), []).append(record)
    tables: dict[str, _Table] = {}
    for (file, sheet), records in grouped.items():
        name = sheet.removeprefix("sheet ")
        if not name or _UNNAMED_SHEET.fullmatch(name):
            name = printable(file.path.stem)
        where, words = records[0].where.on_line(1), re.sub("[-_ ]+", " ", name).strip() or name
        table = _Table(Text(words[:1].upper() + words[1 : _HEADING.limit], where), file, records)
        if (first := tables.setdefault(slug(name), table)) is not table:
            message = f"The id `{slug(name)}` is already taken by {first.title.where}. Rename one."
            problems.error(where, "duplicate-id", message)
    return tables


def _is_over_limit(counts: Sequence[tuple[Location, int]], problems: Problems) -> bool:
    total = 0
    for where, count in counts:
        if (total := total + count) > limits.CARDS:
            problems.error(
                where,
                "limit",
                f"A pack's decks may have at most {limits.CARDS:,} cards, copies included, and "
                "here they pass that. Print fewer copies, or split the pack.",
            )
            return True
    return False


def _deck(
    id_: str, table: _Table, given: Mapping[str, Any], back_at: Location, problems: Problems
) -> TypedDeck:
    records = [each for each in table.records if not isinstance(each, UnreadItem)]
    typed = {key_of(key): key for each in records for key in getattr(each, "columns", each)}
    meanings = {key: key for key in CardRow.model_fields if key != "id"} | {
        next((each for each in spellings if each in typed), key): key
        for key, spellings in _SPELLINGS.items()
    }
    others = {key: _heading(typed[key], problems) for key in typed if key not in meanings}
    cards = []
    for record in records:
        known, values = (Row if isinstance(record, Row) else Record)(record.where), {}
        problems.extend(getattr(record, "faults", {}).values())
        for key, node in record.items():
            if key_of(key) in meanings:
                known[Text(meanings[key_of(key)], record.place_of(key))] = node
            elif not is_blank(node):
                values[key_of(key)] = _value(others[key_of(key)], node, problems)
        row = validate_record(known, CardRow, problems, Context(table.file)).valid
        if row:
            cards.append(TypedCard(row, values))
            _check_pictograms((row.text, row.flavour, row.type, *values.values()), problems)
    if not any(card.row.picture for card in cards):
        _report_picture_columns(cards, others, problems)
    settings = DeckSettings.model_construct(**given)
    title = settings.title or table.title
    return TypedDeck(id_, title, table.title.where, cards, others, settings, back_at)


def _heading(key: str, problems: Problems) -> str:
    words = key.typed if isinstance(key, Heading) else key
    if words.islower():
        words = words.replace("_", " ").capitalize()
    return _cleaned(_HEADING, Text(words, where), problems) if (where := where_of(key)) else words


def _value(heading: str, node: Node, problems: Problems) -> str:
    if isinstance(node, NodeList) and all(isinstance(each, Text) for each in node):
        node = Text(", ".join(map(str, node)), node.where)
    if isinstance(node, Text):
        return _cleaned(_VALUE, node, problems)
    message = f"{quoted(heading)} must be text, a number or a list of those. Put text in quotes."
    problems.error(node.where, "type", message)
    return ""


def _cleaned(rule: Typed, text: Text, problems: Problems) -> str:
    try:
        return rule.clean(text)
    except ValueError as error:
        problems.error(text.where, "value", str(error))
        return ""


def _check_pictograms(texts: Sequence[str], problems: Problems) -> None:
    for text in texts:
        for name in PICTOGRAM_MARK.findall(text):
            if name.lower() not in PICTOGRAMS and (where := where_of(text)):
                advice = did_you_mean(name, PICTOGRAMS) or " The gallery shows them all."
                message = f"There is no pictogram {quoted(name)}, so this prints as typed.{advice}"
                problems.warn(where, "pictogram", message)


def _report_picture_columns(
    cards: Sequence[TypedCard], headings: Mapping[str, str], problems: Problems
) -> None:
    for key in {k for card in cards for k, v in card.values.items() if _PICTURE_FILE.fullmatch(v)}:
        if where := where_of(headings[key]):
            message = "This column prints as words. To print its files, head it `Picture`."
            problems.warn(where, "picture", message)


def _check_template(name: str | None, pack: Pack, problems: Problems) -> None:
    files = {
        file.relative_to(folder).as_posix().lower(): file
        for folder in (pack.theme.template_folders if name else ())
        for file in folder.rglob("*")
        if file.is_file()
    }
    if name and name.lower() not in files:
        problems.error(
            where_of(name) or pack.at(DECKS),
            "template",
            f"There is no {quoted(name)} in templates/.{did_you_mean(name, files) or ' Add it.'}",
        )
