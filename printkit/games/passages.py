"""A game's rules in words: the passages of `rules/`, with their numbers filled in."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from pydantic import Field

from printkit.fields import Line, Paragraph
from printkit.problems import ContentError, Location, Problem, Problems, where_of
from printkit.validate.models import Item
from printkit.validate.prose import fill
from printkit.wording import did_you_mean


class Rule(Item):
    """A passage as it is written, with its placeholders."""

    name: Line = Field(description="Its title.")
    text: Paragraph = Field(description="A sentence or two.")


@dataclass(frozen=True)
class Passage:
    id: str
    title: str
    text: str

    @property
    def is_own(self) -> bool:
        """Whether a user's pack wrote it, and so may have changed its rule."""
        where = where_of(self.text)
        return where is not None and not where.origin.bundled

    def in_brief(self, summary: str) -> str:
        """A page's own `summary` of this rule or, if that may no longer be true, its title."""
        return self.title if self.is_own else summary


@dataclass(frozen=True)
class Passages:
    """Passages in their written order. An id starts with its topic, as in `fight-roll`."""

    by_id: Mapping[str, Passage]
    home: Location  # blamed for a passage that is missing
    house_rules: tuple[Passage, ...] = ()  # those that a pack adds for everyone
    gm_notes: tuple[Passage, ...] = ()  # those that it adds for the GM, which no listing includes

    def __getitem__(self, passage_id: str) -> Passage:
        notes = (note for note in self.gm_notes if note.id == passage_id)
        if passage := self.by_id.get(passage_id) or next(notes, None):
            return passage
        raise ContentError(missing_passage(passage_id, self.by_id, self.home))

    def __iter__(self) -> Iterator[Passage]:
        return iter(self.by_id.values())

    @property
    def rulings(self) -> tuple[Passage, ...]:
        """The standard answers to what the game's text leaves open."""
        return tuple(each for each in self.under("ruling") if each not in self.house_rules)

    def pick(self, *passage_ids: str) -> tuple[Passage, ...]:
        return tuple(self[passage_id] for passage_id in passage_ids)

    def kept(self, *passage_ids: str) -> tuple[Passage, ...]:
        """Those of them that the pack has not left out."""
        return self.pick(*(each for each in passage_ids if each in self.by_id))

    def under(self, topic: str) -> tuple[Passage, ...]:
        return tuple(passage for passage in self if passage.id.startswith(f"{topic}-"))


def passages_of(
    written: Iterable[Rule], values: Mapping[str, object], home: Location, problems: Problems
) -> Passages:
    """`values` are what the placeholders may name."""
    filled = (
        Passage(rule.id, fill(rule.name, values, problems), fill(rule.text, values, problems))
        for rule in written
    )
    return Passages({passage.id: passage for passage in filled}, home)


def missing_passage(passage_id: str, ids: Iterable[str], home: Location) -> Problem:
    return Problem(
        home,
        "missing-passage",
        f"The pages need the rules passage `{passage_id}`, which this pack lacks. Take it off "
        f"`omit`, or write it in `rules/`.{did_you_mean(passage_id, list(ids))}",
    )
