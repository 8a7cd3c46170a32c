"""A game's rules in words: the passages of `rules/`, with their numbers filled in."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from pydantic import Field

from printkit.fields import Line, Paragraph
from printkit.problems import ContentError, Location, Problem, Problems
from printkit.validate.models import Item
from printkit.validate.pack import Pack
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


@dataclass(frozen=True)
class Passages:
    """Passages in their written order. An id starts with its topic, as in `fight-roll`."""

    by_id: Mapping[str, Passage]
    home: Location  # blamed for a passage that is missing

    def __getitem__(self, passage_id: str) -> Passage:
        if passage_id not in self.by_id:
            raise ContentError(missing_passage(passage_id, self.by_id, self.home))
        return self.by_id[passage_id]

    def __iter__(self) -> Iterator[Passage]:
        return iter(self.by_id.values())

    def pick(self, *passage_ids: str) -> tuple[Passage, ...]:
        return tuple(self[passage_id] for passage_id in passage_ids)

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


def added_passages(passages: Passages, pack: Pack) -> tuple[Passage, ...]:
    """Those that the base pack lacks, and so that no page has a place for."""
    standard = replace(pack, layers=pack.layers[:1]).items("rules", Rule, Problems()).ids
    return tuple(passage for passage in passages if passage.id not in standard)


def missing_passage(passage_id: str, ids: Iterable[str], home: Location) -> Problem:
    return Problem(
        home,
        "missing-passage",
        f"The pages need the rules passage `{passage_id}`, which this pack lacks. Take it off "
        f"`omit`, or write it in `rules/`.{did_you_mean(passage_id, list(ids))}",
    )
