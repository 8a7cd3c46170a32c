"""The face and the back of a card, as labels that a template fills."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from printkit.art.colour import text_on
from printkit.art.drawing import Inset, Label, Paragraph, Typeface
from printkit.art.geometry import MM_PER_POINT, Box
from printkit.art.text.lettering import line_width
from printkit.fields import PICTOGRAM_MARK
from printkit.plan.decks.cards import SAFE_MARGIN, Card, Deck, Values
from printkit.plan.decks.pictures import paint_back, paint_window
from printkit.problems import in_place_of

_EDGE, _BACK_EDGE = 1.0, 3.0  # mm of white inside a cut line. Backs can drift, so have more.
_OVERHANG = 0.3  # mm by which a letter may lean out of its line
_LEAST_TYPE, _EASY_TYPE = 6, 7  # points. Below the second, boxes and pictures give way.
_LEAST_PICTURE = 7.0  # mm
_LONGEST_BRIEF = 150  # letters
_LIST_OR_TABLE = re.compile(r"(?m)^\s*([-+*|]|\d+[.)])\s")


@dataclass(frozen=True)
class Frame:
    """The sizes that every card of a deck has, in millimetres."""

    width: float
    height: float
    margin: float  # from the trim to the text
    edge: float  # from the trim to the colour, which is outside the trim if this is negative

    @classmethod
    def of(cls, deck: Deck, bleed: float | None, edge: float) -> "Frame":
        if bleed is None:
            return cls(*deck.size, deck.margin, edge)
        return cls(*deck.size, max(deck.margin, SAFE_MARGIN + _OVERHANG), -bleed)

    @property
    def scale(self) -> float:
        """Of its type, against a poker card's."""
        by_area = math.sqrt(self.width * self.height / 63.5 / 88.9)
        by_sides = min(self.width, self.height) / 63.5, max(self.height / 88.9, 1)
        return min(max(min(by_area, *by_sides), 0.72), 1.5)

    @property
    def is_small(self) -> bool:
        """Whether its text is in the narrow face."""
        return self.scale < 0.8

    @property
    def inside(self) -> float:
        return self.width - 2 * self.margin

    def label(self, template: str, **context: object) -> Label:
        context |= {"frame": self, "face_template": template}
        return Label("", Box(0, 0, self.width, self.height), inset=Inset("deck.html", context))


@dataclass(frozen=True)
class Slot:
    """A height for some text, and the size in points at which it is likely to fit."""

    height: float = 0
    size: float = _LEAST_TYPE


class Stat(NamedTuple):
    heading: str
    value: str
    width: float


@dataclass(frozen=True)
class Words:
    """All that is between a card's picture and its foot."""

    card: Card
    frame: Frame
    stats: Sequence[Sequence[Stat]]  # in rows of boxes
    run_in: bool  # Its other values share a paragraph, and do not have a line each.

    @property
    def stat_height(self) -> float:
        scale, is_crowded = self.frame.scale, len(self.stats) > (1 if self.frame.is_small else 2)
        return max(7.6 * scale, 6.8) if is_crowded else max(10.5 * scale, 8.8)

    @property
    def stats_height(self) -> float:
        return len(self.stats) * self.stat_height + 0.8 * bool(self.stats)

    @cached_property
    def notes(self) -> Values:
        """The values that are not in boxes."""
        boxed = {stat[:2] for row in self.stats for stat in row}
        return [*(pair for pair in self.card.stats if pair not in boxed), *self.card.notes]

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        notes = [in_place_of(value, f"{heading}  {value}") for heading, value in self.notes]
        texts = *self.card.rules, *(["  ".join(notes)] if self.run_in else notes)
        given = *map(Paragraph, texts), Paragraph(self.card.flavour, 0.88, "italic")
        return [each for each in given if each.text]

    @property
    def is_brief(self) -> bool:
        is_plain = not self.notes and not any(map(_LIST_OR_TABLE.search, self.card.rules))
        return is_plain and sum(len(each.text) for each in self.paragraphs) <= _LONGEST_BRIEF

    def likely_size(self, height: float, least: float, share: float = 0) -> float | None:
        """The largest that fits, if any. A picture keeps a `share` that shrinks with the type."""
        small, room = self.frame.is_small, height - self.stats_height
        if not self.paragraphs:
            return least if room >= (_LEAST_PICTURE if share else 0) else None
        most = 8 if small else round(2 * (10.5 if self.is_brief else 10) * self.frame.scale) / 2
        box = Box(0, 0, self.frame.inside, room)
        label = Label(tuple(self.paragraphs), box, face="narrow" if small else "body")
        leading, padding = (1.03, 0.8) if small else (1.14, 2.4)
        rules = 0 if self.run_in else len(self.notes) * 0.14  # mm for each point of size
        for size in (halves / 2 for halves in range(int(2 * most), int(2 * least) - 1, -1)):
            kept = max(share * room * (size - least) / max(most - least, 1), _LEAST_PICTURE)
            needed = replace(label, size=size).likely_height * leading + rules * size + padding
            if needed + (kept if share else 0) <= room:
                return size
        return None


@dataclass(frozen=True)
class Arrangement:
    """Where the parts of one card start from. The page then fits the text, as it does any other."""

    type: Slot
    name: Slot
    words: Words
    size: float  # of its words, in points
    head: float  # from the top of the card to its picture
    foot: float  # from the bottom to its stats
    window: float = 0  # the least height of its picture, or that of its name if it has none
    corner: float = 0  # the width of a picture that has only the head to go in


def face(deck: Deck, card: Card, bleed: float | None = None) -> Label:
    """With a `bleed`, it is for trimming by machine, and its colour runs that far beyond it."""
    frame = Frame.of(deck, bleed, _EDGE)
    at = _arranged(card, frame, deck.titled)
    shown = {
        "deck": replace(deck, cards=(), files=()),
        "card": card,
        "at": at,
        "ink": text_on(card.colour),
        "copy_of": card if card.copies > 1 and bleed is None else None,
    }
    return frame.label(deck.template, **shown, paint_window=paint_window)


def back(deck: Deck, bleed: float | None = None) -> Label:
    fills = bool(deck.back and deck.back.fills)
    frame = Frame.of(deck, bleed, 0 if fills else _BACK_EDGE)
    title = _slot(deck.title, frame.inside - 4, min(frame.height / 6, 16), 26 * frame.scale)
    context = {"title": title, "ink": text_on(deck.colour), "paint_back": paint_back}
    context["copy_of"] = ("back", deck.id) if bleed is None else None
    return frame.label("deck-back.html", deck=replace(deck, cards=()), fills=fills, **context)


def _arranged(card: Card, frame: Frame, titled: bool) -> Arrangement:
    scale, small = frame.scale, frame.is_small
    type_size = max(8.5 * scale, 7)
    type_ = _slot(card.type, frame.inside - 4, max(3.6 * scale, 2.8), type_size, "narrow")
    name = _slot(card.name, frame.inside - 8 * bool(card.number), 6.8 * scale, 17 * scale)
    head = frame.margin + type_.height + name.height + (0.4 if small else 1)
    foot = frame.margin + 3.2 * titled
    room, rows = frame.height - head - foot, _stat_rows(card.stats, frame)
    ways = [Words(card, frame, *way) for way in ((rows, False), (rows, True), ((), True))]
    words = next((way for way in ways if not card.name or way.likely_size(room, _EASY_TYPE)), None)
    words = words or ways[-1]
    size = words.likely_size(room, _LEAST_TYPE) or _LEAST_TYPE
    at = Arrangement(type_, name, words, size, head, foot)
    if card.picture and (under := words.likely_size(room, _EASY_TYPE, 0.3 if small else 0.45)):
        return replace(at, size=under, window=_LEAST_PICTURE - 2)
    if card.picture:
        corner = min(head, frame.inside / 3)
        beside = _slot(card.name, frame.inside - corner - 1, name.height, name.size)
        return replace(at, name=beside, head=head + beside.height - name.height, corner=corner)
    # With no picture, the name takes its place.
    band = frame.margin + (type_.height + 0.8 if card.type else 0)
    room += head - band
    whole = room - words.stats_height - 0.5
    for window in (frame.height * 0.34, frame.height * 0.22) if words.paragraphs else (whole,):
        under = words.likely_size(room - window, 7.5 if small else 8.5 * scale)
        if card.name and under and window > name.height + 4:
            height, largest = min(window - 4, frame.height / 2), 30 if words.paragraphs else 42
            large = _slot(card.name, frame.inside - 2, height, largest * scale)
            return replace(at, name=large, size=under, head=band, window=window)
    return at


def _slot(text: str, width: float, height: float, size: float, face: Typeface = "display") -> Slot:
    """A heading shrinks to fit the usual `height`, and takes more only if it is very long."""
    if not text:
        return Slot()
    widest = max(line_width(in_place_of(text, word), face) for word in text.split())
    size = max(min(size, width / max(widest, 1) / MM_PER_POINT * 0.96), _LEAST_TYPE)
    least = min(size, max(size * 0.5, 7))
    label = Label(text, Box(0, 0, width, height), size, face, min_size=least).sized_by_length()
    return Slot(max(height, label.likely_height), label.size)


def _stat_rows(values: Values, frame: Frame) -> list[list[Stat]]:
    """Those that would fit two abreast, in as few and as even rows as may be."""

    def width(heading: str, value: str) -> float:
        figures = line_width(in_place_of(value, PICTOGRAM_MARK.sub("MM", value)), "narrow")
        points = max(line_width(heading, "narrow") * 7, figures * 12 * frame.scale)
        return max(points * MM_PER_POINT + 2.6, 9)

    measured = (Stat(*pair, width(*pair)) for pair in values)
    stats = [stat for stat in measured if stat.width <= frame.inside / 2]
    for count in range(1, len(stats) + 1):
        ends = (math.ceil(len(stats) * row / count) for row in range(count + 1))
        rows = [stats[start:end] for start, end in pairwise(ends)]
        if all(sum(stat.width for stat in row) <= frame.inside for row in rows):
            return [_spread(row, frame.inside) for row in rows]
    return []


def _spread(row: Sequence[Stat], across: float) -> list[Stat]:
    """Filling the row, and as nearly equal as their words allow."""
    even = across / len(row)
    for number, widest in enumerate(sorted((stat.width for stat in row), reverse=True), 1):
        if widest > even and number < len(row):
            across -= widest
            even = across / (len(row) - number)
    return [stat._replace(width=max(stat.width, even)) for stat in row]
