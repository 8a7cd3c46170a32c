"""What a game of one's own is written in."""

import re
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import (
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
)

from printkit.art.descriptions.claims import Description
from printkit.art.gear import GEAR, GearDrawing, OwnDrawing, gear_for
from printkit.art.geometry import Box
from printkit.fields import NAME, Name, Spoken, Typed
from printkit.games.blank.looks import described, fantasy_words, period_gear
from printkit.games.passages import Rule
from printkit.problems import Problems, Text, untranslated
from printkit.read.records import Node, NodeList, Record, Row, is_blank
from printkit.read.tables import key_of
from printkit.validate import buildings
from printkit.validate.catalogue import Catalogue
from printkit.validate.files import (
    PICTURE_FILE,
    CharacterLook,
    Height,
    MiniBack,
    MiniFront,
    Pictured,
    Portrait,
    PortraitFocus,
    sharp_picture_file,
)
from printkit.validate.models import Model
from printkit.validate.normalising import normalised
from printkit.wording import quoted

MOST_COPIES = 100

_HELD_PICTURE = Box(0, 0, 30, 30)  # mm
_SHIELDS = ("riot-shield", "heater-shield")
_NOTHING = ("none", "nothing", "-")
_SPELLINGS = {"qty": "copies", "quantity": "copies", "picture": "portrait", "image": "portrait"}
_OFTEN_MISSPELT = ("concept", "copies", "holds", "portrait", "mini_front", "mini_back")
_PICTURES = {"portrait", "mini_front", "picture", "image"}
#: The stats that say who somebody is, and those that say what they hold.
_TELLING = re.compile(
    "class|race|species|ancestry|kin|kind|type|role|job|occupation|profession|gender|sex|pronouns"
    "|description|appearance"
)
_ARMING = re.compile("(main_)?weapons?|gear|equipment")


class Rules(Model):
    """This game has no numbers of its own."""


def _held(value: object, info: ValidationInfo) -> str | OwnDrawing:
    if not PICTURE_FILE.search(words := NAME.clean(value)):
        return words
    file = sharp_picture_file(words, info, _HELD_PICTURE)
    return OwnDrawing(file, gear_for(file.stem) or "sword", file.stat().st_mtime_ns)


Held = Annotated[
    str | OwnDrawing,
    PlainValidator(_held),
    PlainSerializer(lambda held: str(getattr(held, "file", held)), when_used="json"),
    WithJsonSchema({"anyOf": [{"type": "string", "enum": list(GEAR)}, {"type": "string"}]}),
]


class Character(Pictured):
    """A hero, a foe or a crowd. Any further key or column is a stat on their card."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": True})

    concept: Annotated[str, Typed(80)] = Field("", description="Who they are, as in `Elf ranger`.")
    about: Annotated[str, Typed(400)] = Field("", description="How they look and behave.")
    quote: Annotated[str, Typed(160), Spoken] = Field("", description="Something they would say.")
    holds: Held | None = Field(
        None, description="What is in their hands: words such as `sword and shield`, or a file."
    )
    copies: int = Field(
        1, ge=0, le=MOST_COPIES, description="How many miniatures. Several are numbered."
    )
    stats: dict[Name, Annotated[str, Typed(1000)]] = Field(
        default_factory=dict, description="Printed on their card, as in `{Might: 3}`."
    )
    look: CharacterLook = Field(
        default_factory=CharacterLook, description="How they are drawn, where words are not enough."
    )
    portrait: Portrait = None
    focus: PortraitFocus = None
    mini_front: MiniFront = None
    mini_back: MiniBack = None
    height: Height = None

    @classmethod
    def gathered(cls, record: Record, problems: Problems) -> Record:
        """With every key that means nothing to printkit under `stats`."""
        kept, stats = type(record)(record.where), Record(record.where)
        is_pictured = any(key_of(key) in _PICTURES for key in record)
        for key, node in record.items():
            name = key_of(key)
            if _SPELLINGS.get(name, name) not in record and (
                name not in _PICTURES or _is_file(node)
            ):
                name = _SPELLINGS.get(name, name)
            if name == "stats" and isinstance(node, Record):
                stats.update(_stat(*pair, problems) for pair in node.items())
            elif _is_stat(name, node, is_pictured=is_pictured):
                stats.update([_stat(key, node, problems)])
            elif name in CharacterLook.model_fields and not isinstance(record, Row):
                _look_of(kept, record)[Text(name, record.place_of(key))] = node
            elif name == "look" and isinstance(node, Record):
                _look_of(kept, record).update(node)
            else:
                kept[Text(name, record.place_of(key))] = node
        if isinstance(kept, Row) and isinstance(record, Row):
            kept.columns = [key for key in kept if isinstance(key, Text)]
            problems.extend(record.faults.values())
        kept.update([(Text("stats", record.where), stats)] if stats else [])
        return kept

    @property
    def summary(self) -> str:
        return self.concept

    @property
    def role(self) -> str:
        """More words to draw them by."""
        _, *spare = self._things or [""]
        shield = ["With a shield"] * any(gear_for(each) in _SHIELDS for each in spare)
        return ". ".join([" ".join(self._stats_like(_TELLING)), *shield])

    def described_among(self, cast: Catalogue[Any]) -> Description:
        return described(self, cast)

    def drawing_among(self, cast: Catalogue[Any]) -> GearDrawing | None:
        """What they hold or, if that is left out, what their concept suggests."""
        if isinstance(self.holds, OwnDrawing):
            return self.holds
        named = next(filter(None, map(gear_for, self._things or [self.concept, self.role])), None)
        return period_gear(named) if named and fantasy_words(cast) else named

    @property
    def held_words(self) -> str:
        return (
            self.holds if isinstance(self.holds, str) and self.holds.lower() not in _NOTHING else ""
        )

    @property
    def _things(self) -> list[str]:
        held = [untranslated(self.holds)] if isinstance(self.holds, str) else []
        typed = ",".join(held or self._stats_like(_ARMING))
        return [each for each in re.split(r"(?i)[,;&+\n]| and ", typed) if each.strip()]

    def _stats_like(self, headings: re.Pattern[str]) -> list[str]:
        stats = (map(untranslated, stat) for stat in self.stats.items())
        return [value for key, value in stats if headings.fullmatch(key_of(key))]


def _is_file(node: Node) -> bool:
    return isinstance(node, Text) and bool(PICTURE_FILE.search(node))


def _look_of(kept: Record, record: Record) -> Record:
    look = kept.setdefault(Text("look", record.place_of("look")), Record(record.where))
    return look if isinstance(look, Record) else Record(record.where)


def _is_stat(key: str, node: Node, *, is_pictured: bool) -> bool:
    """Age, Focus and the like are stats too, unless they can be meant for the picture."""
    if key in ("focus", "height"):
        return not is_pictured or (isinstance(node, Text) and len(node) < len("1 m"))
    if key in ("look", "stats"):
        return isinstance(node, Text) and not is_blank(node)
    if key in CharacterLook.model_fields and not _is_file(node):
        try:
            CharacterLook.model_validate(normalised(Row(node.where, [(key, node)]), CharacterLook))
        except ValidationError:
            return True
    is_of_look = key.removeprefix("look_") in CharacterLook.model_fields or key.startswith("look_")
    return not (is_of_look or key in Character.model_fields)


def _stat(key: str, node: Node, problems: Problems) -> tuple[str, Node]:
    """Its heading as a card shows it, and its value on a line."""
    words = re.sub(r"(?i)^stats ?[:.] ?", "", getattr(key, "typed", key))
    where = key.where if isinstance(key, Text) else node.where
    if meant := get_close_matches(key_of(words)[: NAME.limit], _OFTEN_MISSPELT, 1, 0.85):
        message = f"{quoted(words)} is printed as a stat. Did you mean `{meant[0]}`?"
        problems.warn(where, "unknown-key", message)
    if words.islower():
        words = words.upper() if len(words) <= len("hp") else words.replace("_", " ").capitalize()
    return Text(words, where), Text(_on_a_line(node), node.where)


def _on_a_line(node: Node) -> str:
    if isinstance(node, Record):
        return ", ".join(f"{key} {_on_a_line(value)}".strip() for key, value in node.items())
    return ", ".join(map(_on_a_line, node)) if isinstance(node, NodeList) else node


class Facade(buildings.PlacedFacade):
    """How a model is finished. Anything left out suits its form, and varies with its id."""

    wear: int = Field(
        0, ge=0, le=3, description="Dirt, boards and damage: from 0 for none to 3 for a ruin."
    )


class Building(buildings.Building):
    """A building, prop or stand-up to cut out and fold."""

    facade: Facade = Field(default_factory=Facade, description="Its materials, openings and signs.")


class Document(Rule):
    """A poster: a `# Title` and all that is under it, or else a whole Markdown file."""

    by_title = True

    text: Annotated[str, Typed(200_000, multiline=True)] = Field(
        "", description="Markdown, with a `## Heading` for each section."
    )
