"""Text as users type it: fields for pydantic models, and ids."""

import re
import unicodedata
import zlib
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Annotated, get_args

from pydantic import AfterValidator, BaseModel, GetCoreSchemaHandler
from pydantic_core import CoreSchema, PydanticKnownError, core_schema
from slugify import slugify

from printkit.problems import in_place_of, untranslated

MAX_ID = 80
#: A pictogram in a card's text, as in `:skull:`.
PICTOGRAM_MARK = re.compile(r":([A-Za-z][A-Za-z-]{1,30}):")
_MOST_COMPOSED = 4  # characters that Unicode may join into one
# Control characters, lone surrogates, and the marks that reverse the text after them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202d\u202e\ufffe\uffff]")
_LINE_BREAK = re.compile("[\n\u2028\u2029]")
# Few fonts have the two hyphens that word processors put in, and they look like the plain one.
_PLAIN = str.maketrans({"\N{HYPHEN}": "-", "\N{NON-BREAKING HYPHEN}": "-"})
_NAMING_FIELDS = ("id", "name", "title", "headline")  # also put in sentences and bookmarks


@dataclass(frozen=True)
class Typed:
    """Annotates a `str` that a user types. A `Text` comes through with its file and line."""

    limit: int
    multiline: bool = False  # Markdown, whose blank lines and indents have a meaning
    one_line: bool = False  # a name or a path, in which a line break is a space

    def __get_pydantic_core_schema__(self, source: object, _: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(
            lambda value, info: self.clean(value, info.field_name),
            json_schema_input_schema=core_schema.str_schema(max_length=self.limit),
        )

    def clean(self, value: object, field: str | None = None) -> str:
        """The text as it will print. Raises ValueError if it is too long or cannot be printed."""
        if not isinstance(value, str):
            raise PydanticKnownError("string_type")
        text = _LINE_BREAK.sub("\n", value.strip()).translate(_PLAIN)
        text = text.replace("\ufe0f\u20e3", "\u20e3")  # With its selector, a keycap has no width.
        if not self.multiline:
            lines = (line.strip().replace("\t", " ") for line in text.split("\n"))
            joint = " " if self.one_line or field in _NAMING_FIELDS else "\n"
            text = joint.join(filter(None, lines))
        if len(text) <= _MOST_COMPOSED * self.limit:  # Composing a long run of accents is slow.
            text = unicodedata.normalize("NFC", text)
        if len(text) > self.limit:
            raise ValueError(
                f"This has {len(text):,} characters; the limit is {self.limit:,}. Shorten it."
            )
        if found := _UNPRINTABLE.search(text):
            raise ValueError(
                f"This holds the control character U+{ord(found[0]):04X}, which cannot be "
                "printed. Type the text again."
            )
        return in_place_of(value, text)


NAME, LINE = Typed(80, one_line=True), Typed(300, one_line=True)
PARAGRAPH = Typed(4000, multiline=True)

Name = Annotated[str, NAME]
Line = Annotated[str, LINE]
Paragraph = Annotated[str, PARAGRAPH]


class NotTypeset:
    """Annotates text that printkit only reads. It is neither printed nor translated."""


class Lettered:
    """Annotates words that are painted into a picture, and so are no part of a page's text."""


#: The name or id of something that is given elsewhere in the pack.
Reference = Annotated[Name, NotTypeset]


@cache
def typeset_fields(model: type[BaseModel]) -> frozenset[str]:
    """Those that hold text for a page, whether alone or in a list or a mapping."""

    def is_typeset(annotation: object) -> bool:
        parts = get_args(annotation)
        return isinstance(annotation, Typed) or (
            NotTypeset not in parts and Lettered not in parts and any(map(is_typeset, parts))
        )

    specs = model.model_fields.items()
    return frozenset(name for name, spec in specs if is_typeset(spec.rebuild_annotation()))


def _without_quotation_marks(text: str) -> str:
    found = re.fullmatch('[“"„«]([^“”"„«»]+)[”"“»]', text)
    return in_place_of(text, found[1].strip()) if found else text


#: Annotates speech. Pages put it in quotation marks, so any that were typed round it go.
Spoken = AfterValidator(_without_quotation_marks)


def slug(name: str) -> str:
    """An id for `name` in lower-case ASCII letters, digits and hyphens. It is never empty."""
    return _slug(untranslated(name))


@lru_cache(maxsize=4096)  # Every reference to an item is looked up by its slug.
def _slug(name: str) -> str:
    name = unicodedata.normalize("NFC", name[: _MOST_COMPOSED * MAX_ID].strip().lower())
    spelt = slugify(re.sub("['’]", "", name), entities=False, decimal=False, hexadecimal=False)
    letters = spelt[:MAX_ID].strip("-")
    return letters or f"item-{zlib.crc32(name.encode(errors='replace')):08x}"


def letters_of(text: str) -> str:
    """What is left of a text whatever its case, emphasis, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text.upper().casefold()))


def separated(text: str) -> tuple[str, ...]:
    """The names in `Bill, Zoey`. Those of a `Text` keep its place."""
    names = filter(None, map(str.strip, text.split(",")))
    return tuple(in_place_of(text, name) for name in names)


def printable(text: str) -> str:
    """`text` on one line, and harmless to a terminal."""
    return _UNPRINTABLE.sub("\ufffd", _LINE_BREAK.sub(" ", text).replace("\t", " "))
