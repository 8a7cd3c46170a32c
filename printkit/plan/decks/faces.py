"""The face and the back of a card, as labels that a template fills."""

import math
import re
from dataclasses import dataclass, replace
from functools import lru_cache

from printkit.art.colour import Palette, Role, text_on
from printkit.art.drawing import Group, Inset, Label, Paragraph, Shape, Typeface, group
from printkit.art.geometry import MM_PER_POINT, Box, Point, ellipse
from printkit.art.signs import emblem
from printkit.art.text.lettering import line_width
from printkit.i18n import active_theme
from printkit.plan.decks.cards import SAFE_MARGIN, Card, Deck, Picture, Values
from printkit.problems import in_place_of
from printkit.theme import Theme

_EDGE, _BACK_EDGE = 1.0, 3.0  # mm of white inside a cut line. Backs can drift, so have more.
_SMALL = 0.8  # the scale below which a card's text is in the narrow face
_LEAST_TYPE, _LEAST_TYPE_UNDER_PICTURE = 6, 7  # points
_LEAST_PICTURE = 7.0  # mm
_MOST_STATS_IN_A_ROW = 5
_LONGEST_CENTRED = 150  # letters
_RINGS = 5
_DEEPEST_TINT = 0.2  # of black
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
        return cls(*deck.size, max(deck.margin, SAFE_MARGIN), -bleed)

    @property
    def scale(self) -> float:
        """Of its type, against a poker card's."""
        return min(max(min(self.width / 63.5, self.height / 80), 0.72), 1.5)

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


@dataclass(frozen=True)
class Arrangement:
    """Where the parts of one card start from. The page then fits the text, as it does any other."""

    type: Slot
    name: Slot
    words: Slot
    head: float  # from the top of the card to its picture
    foot: float  # from the bottom to its stats
    stats: list[Values]  # in rows
    stat_height: float
    notes: Values
    window: float = 0  # the least height of its picture, or that of its name if it has none
    corner: float = 0  # the width of a picture that has only the head to go in
    centred: bool = False


def face(deck: Deck, card: Card, bleed: float | None = None) -> Label:
    """With a `bleed`, it is for trimming by machine, and its colour runs that far beyond it."""
    frame = Frame.of(deck, bleed, _EDGE)
    at = _arranged(card, frame, deck.titled)
    art = {"paint_picture": paint_picture, "paint_ground": paint_ground}
    shown = {
        "deck": replace(deck, cards=(), files=()),
        "card": card,
        "at": at,
        "ink": text_on(card.colour),
    }
    return frame.label(deck.template, **shown, **art)


def back(deck: Deck, bleed: float | None = None) -> Label:
    fills = bool(deck.back and deck.back.fills)
    frame = Frame.of(deck, bleed, 0 if fills else _BACK_EDGE)
    title = _slot(deck.title, frame.inside - 4, min(frame.height / 6, 16), 26 * frame.scale)
    context = {"title": title, "ink": text_on(deck.colour), "paint_back": paint_back}
    return frame.label("deck-back.html", deck=replace(deck, cards=()), fills=fills, **context)


def _arranged(card: Card, frame: Frame, titled: bool) -> Arrangement:
    scale, small = frame.scale, frame.scale < _SMALL
    kind = _slot(card.type, frame.inside - 4, max(3.6 * scale, 2.8), max(8.5 * scale, 7), "narrow")
    name = _slot(card.name, frame.inside - 8 * bool(card.number), 6.8 * scale, 17 * scale)
    stats, stat_height = _stat_rows(card.stats, frame), max(10.5 * scale, 8.8)
    if len(stats) > (1 if small else 2):
        stat_height = max(7.6 * scale, 6.6)
    if len(stats) * stat_height > frame.height * (0.46 if card.rules or card.notes else 0.62):
        stats = []
    boxed = {pair for row in stats for pair in row}
    notes = [*(pair for pair in card.stats if pair not in boxed), *card.notes]
    head = frame.margin + kind.height + name.height + 0.4
    foot = frame.margin + 3.2 * titled
    room = frame.height - head - foot - len(stats) * stat_height - (1.6 if small else 3.4)

    paragraphs = (
        *map(Paragraph, card.rules),
        *(Paragraph(in_place_of(value, f"{heading} {value}")) for heading, value in notes),
        Paragraph(card.flavour, 0.88, "italic"),
    )
    letters = sum(len(each.text) for each in paragraphs)
    is_plain = not notes and not any(map(_LIST_OR_TABLE.search, card.rules))
    centred = is_plain and letters <= _LONGEST_CENTRED and not small
    words = Label(paragraphs, Box(0, 0, frame.inside, room), face="narrow" if small else "body")
    leading = 1.04 if small else 1.2  # against a label's

    def fitted(share: float, least: float) -> Slot | None:
        """The largest type that leaves the picture its `share`, which shrinks as the type does."""
        most = 8 if small else round((10.5 if centred else 10) * scale * 2) / 2
        for half_points in range(int(2 * most), int(2 * least) - 1, -1):
            size = half_points / 2
            kept = share and max(
                share * room * (size - least) / max(most - least, 1), _LEAST_PICTURE
            )
            if replace(words, size=size).likely_height * leading + kept <= room:
                return Slot(room, size)
        return None

    plain = fitted(0, _LEAST_TYPE) or Slot(room)
    at = Arrangement(kind, name, plain, head, foot, stats, stat_height, notes, centred=centred)
    if card.picture and (under := fitted(0.3 if small else 0.45, _LEAST_TYPE_UNDER_PICTURE)):
        return replace(at, words=under, window=_LEAST_PICTURE - 2)
    if card.picture:
        corner = min(head, frame.inside / 3)
        beside = _slot(card.name, frame.inside - corner, name.height, name.size)
        return replace(at, name=beside, head=head + beside.height - name.height, corner=corner)
    # With no picture, the name takes its place.
    band = frame.margin + (kind.height + 0.8 if card.type else 0)
    window = (
        min(frame.height * 0.34, room)
        if letters
        else frame.height - band - foot - len(stats) * stat_height - 0.8
    )
    room -= band + window - head
    under = fitted(0, 7.5 if small else 8.5 * scale) if letters else plain
    if card.name and under and window > name.height + 4:
        large = _slot(
            card.name,
            frame.inside - 2,
            min(window - 4, frame.height / 2),
            (30 if letters else 42) * scale,
        )
        return replace(at, name=large, words=under, head=band, window=window)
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


def _stat_rows(stats: Values, frame: Frame) -> list[Values]:
    """Even rows of those that fit two abreast."""
    widths = {
        (heading, value): 2
        + MM_PER_POINT
        * max(line_width(heading, "narrow") * 7, line_width(value, "narrow") * 12 * frame.scale)
        for heading, value in stats
    }
    short = [pair for pair in stats if widths[pair] <= frame.inside / 2]
    if not short:
        return []
    most = min(int(frame.inside / max(9, *map(widths.__getitem__, short))), _MOST_STATS_IN_A_ROW)
    rows = math.ceil(len(short) / most)
    ends = [math.ceil(len(short) * row / rows) for row in range(rows + 1)]
    return [short[ends[row] : ends[row + 1]] for row in range(rows)]


def paint_picture(card: Card, side: float, box: Box) -> Group:
    """`side` is how far in from the box's sides a picture that does not fill it must stay."""
    return _picture(card.picture, card.colour, side, box, active_theme())


def paint_ground(colour: Role, box: Box) -> Group:
    return _ground(colour, box, box.centre, active_theme())


def paint_back(deck: Deck, box: Box, *, middle: Box) -> Group:
    return _back(deck.back, deck.colour, box, middle, active_theme())


@lru_cache(maxsize=32)  # Copies of a card share one drawing, and so do the backs.
def _picture(picture: Picture | None, colour: Role, side: float, box: Box, theme: Theme) -> Group:
    ground = _ground(colour, box, box.centre, theme)
    if picture is None:
        return ground
    rim = box.height * 0.06
    room = box if picture.fills else Box(side, rim, box.right - side, box.bottom - rim)
    return group(ground, picture.paint(room), shared=True)


@lru_cache(maxsize=4)
def _back(picture: Picture | None, colour: Role, box: Box, middle: Box, theme: Theme) -> Group:
    ground = _ground(colour, box, middle.centre, theme)
    if picture and picture.fills:
        return group(ground, picture.paint(box), shared=True)
    radius = min(middle.width, middle.height) / 2
    disc = Shape(ellipse(middle.centre, radius), Role.PAPER, colour, radius / 14)
    room = Box.around(middle.centre, 1.36 * radius, 1.36 * radius)
    mark = picture.paint(room) if picture else emblem(theme.emblem).fitted(room)
    return group(ground, disc, mark, shared=True)


@lru_cache(maxsize=32)
def _ground(colour: Role, box: Box, centre: Point, theme: Theme) -> Group:
    """Rings round `centre`, in tints of the card's colour that deepen outwards."""
    own = {Role.BANNER: Role.SIGNAL, Role.PANEL: Role.RULE}.get(colour, colour)
    tint = Palette(overrides=theme.colours).resolve(own)
    strength = min(_DEEPEST_TINT / max(1 - tint.luma, 0.01), 0.6)
    reach = math.hypot(box.width, box.height) / 2
    discs = (ellipse(centre, reach * (1 - 0.16 * n)) & box.polygon for n in range(1, _RINGS))
    rings = (
        Shape(ring, tint.lighter(1 - strength * (1 - 0.19 * n)))
        for n, ring in enumerate((box.polygon, *discs))
    )
    return group(rings, shared=True)
