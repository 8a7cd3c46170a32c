"""The sheets that decks print on: many cards to a page at home, and one to a page for a shop."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from operator import attrgetter
from typing import TypeVar

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Transform, line, union
from printkit.art.papercraft import cut, fold
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.decks.cards import SAFE_MARGIN, Card, Deck
from printkit.plan.decks.faces import back, face
from printkit.plan.pieces.cutting import Key, cutting_page
from printkit.plan.pieces.pieces_in_rows import Grid, Tile
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

T = TypeVar("T")

KIND = "deck"
SMALL_CARDS = Grid(4, 5)

_FORM, _TEMPLATE = "D-1", "deck-page.html"
_AREA = Box(0, 0, 178, 254)  # what A4 and Letter can hold between furniture at their sides
_PAGES_IN_A_BATCH, _FACES_IN_A_BATCH = 6, 48  # A sheet is drawn with all its pages in memory.
_SMALL_CARD_MARGIN = 2.3
_TICK = 1.3
_ROUNDING = 1e-6


def tiled_deck(id_: str, title: str, grid: Grid, cards: Iterable[Card]) -> Deck:
    """A game's own cards, which are sized to fill pages of `grid`."""
    return Deck(
        id_,
        title,
        (grid.box.width, grid.box.height),
        [card for card in cards if card.copies],
        margin=_SMALL_CARD_MARGIN if grid == SMALL_CARDS else SAFE_MARGIN,
    )


def tiles(deck: Deck, grid: Grid) -> list[Tile]:
    """Every copy of each card, for a page that may have other pieces too."""
    made = ((Tile(grid, group(face(deck, card)), card.id), card.copies) for card in deck.cards)
    return [tile for tile, copies in made for _ in range(copies)]


def decks_of(sheets: Iterable[Sheet]) -> list[Deck]:
    """The decks on these sheets, each whole and with an id of its own."""
    found: dict[tuple[str, str], Deck] = {}
    for sheet in sheets:
        if deck := sheet.deck:
            earlier = found.get(key := (sheet.kind, deck.id), replace(deck, cards=()))
            cards = {card.id: card for card in (*earlier.cards, *deck.cards)}
            found[key] = replace(deck, cards=tuple(cards.values()), gm_only=sheet.gm_only)
    taken = {id_ for kind, id_ in found if kind != KIND}
    return [
        replace(deck, id=f"{KIND}-{id_}") if kind == KIND and id_ in taken else deck
        for (kind, id_), deck in found.items()
    ]


def face_sheets(deck: Deck, bleed: float) -> list[Sheet]:
    """Each card once, on a page of its own size with `bleed` all round."""
    return [
        _sheet(deck, partial(_lone_faces, replace(deck, cards=cards), bleed), number)
        for number, cards in enumerate(_runs(deck.cards, _FACES_IN_A_BATCH), 1)
    ]


def back_sheet(deck: Deck, bleed: float) -> Sheet:
    return _sheet(deck, partial(_lone_back, replace(deck, cards=()), bleed))


def _lone_faces(deck: Deck, bleed: float, settings: PageSettings) -> list[Page]:
    return [_lone(group(face(deck, card, bleed)), bleed, card.id) for card in deck.cards]


def _lone_back(deck: Deck, bleed: float, settings: PageSettings) -> list[Page]:
    return [_lone(group(back(deck, bleed)), bleed, deck.id)]


def _lone(side: Group, bleed: float, id_: str) -> Page:
    paper = side.bounds.grown(bleed)
    size, safe = (paper.width, paper.height), bleed + SAFE_MARGIN
    return Page("deck-face.html", {"side": side, "bleed": bleed}, (id_,), size=size, safe=safe)


def deck_kind(decks: Sequence[Deck]) -> SheetKind[object]:
    """The kind of sheet for the decks of a pack's `decks/`."""
    by_id = {deck.id: deck for deck in decks}

    def plan(content: object, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
        return (sheet for id_ in ids for sheet in _sheets(by_id[id_], options.duplex))

    return SheetKind(KIND, N_("Decks"), plan, lambda content, options: list(by_id))


def with_gm_last(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Moves the players' decks before the GM's decks, and any pages that end the game's own."""
    places = [place for place, sheet in enumerate(sheets) if sheet.kind == KIND]
    start, end = (places[0], places[-1] + 1) if places else (0, 0)
    while start and sheets[start - 1].gm_only:
        start -= 1
    return [*sheets[:start], *sorted(sheets[start:end], key=attrgetter("gm_only")), *sheets[end:]]


@dataclass(frozen=True)
class _Grid:
    """Where the cards go on a page. Each transform places a card whose middle is the origin."""

    faces: Sequence[Transform]
    backs: Sequence[Transform] = ()  # across a fold from each face

    @classmethod
    def best(cls, size: tuple[float, float], folded: bool) -> "_Grid":
        ways = product((0, 90) if folded else (0,), (0, -90))
        return max((cls._of(size, folded, *way) for way in ways), key=lambda way: len(way.faces))

    @classmethod
    def _of(cls, size: tuple[float, float], folded: bool, fold_turn: int, turn: int) -> "_Grid":
        """Worked out with the fold upright on x = 0, and then turned into place."""
        across, down = (_AREA.height, _AREA.width) if fold_turn else (_AREA.width, _AREA.height)
        width, height = size[::-1] if turn else size
        columns = int(across / (2 if folded else 1) / width + _ROUNDING)
        rows = int(down / height + _ROUNDING)
        left = -columns * width / (1 if folded else 2)
        middles = [
            (left + (column + 0.5) * width, (row + 0.5 - rows / 2) * height)
            for row, column in product(range(rows), range(columns))
        ]

        def placed(side: int) -> list[Transform]:
            cards = (IDENTITY.turned(side * turn).moved(side * x, y) for x, y in middles)
            return [each.turned(fold_turn).moved(*_AREA.centre) for each in cards]

        return cls(placed(1), placed(-1) if folded else ())


def _sheets(deck: Deck, duplex: bool) -> Iterator[Sheet]:
    duplex = duplex and not deck.gm_only  # The GM's file is printed on one side.
    grid = _Grid.best(deck.size, deck.prints_backs and not duplex)
    dealt = [card for card in deck.cards for _ in range(card.copies)]
    batches = _runs(dealt, len(grid.faces) * _PAGES_IN_A_BATCH)
    for number, cards in enumerate(batches, 1):
        part = replace(deck, cards=tuple(dict.fromkeys(cards)))
        compose = partial(_pages, part, cards, grid, duplex)
        sheet = _sheet(part, compose, number if batches[1:] else None)
        yield replace(sheet, sides=2 if duplex else 1, deck=part)


def _sheet(deck: Deck, compose: partial[list[Page]], batch: int | None = None) -> Sheet:
    ids = (deck.id,)
    return Sheet(
        KIND, deck.title, _FORM, compose, ids, Stock.CARD, gm_only=deck.gm_only, batch=batch
    )


def _pages(
    deck: Deck, dealt: Sequence[Card], grid: _Grid, duplex: bool, settings: PageSettings
) -> list[Page]:
    trim = Box(0, 0, *deck.size)
    x, y = trim.centre
    faces = {card: group(face(deck, card)).moved(-x, -y) for card in deck.cards}
    reverse, outline = group(back(deck)).moved(-x, -y), Box.around((0, 0), *deck.size)
    pages = []
    for cards in _runs(dealt, len(grid.faces)):
        places = grid.faces[: len(cards)]
        fronts = [faces[card].transformed(to) for card, to in zip(cards, places, strict=True)]
        boxes = [to.box(outline) for to in places]
        ids = dict.fromkeys((deck.id, *(card.id for card in cards)))
        backs = [reverse.transformed(to) for to in grid.backs[: len(cards)]]
        pieces = group(fronts, backs, _lines(boxes, [each.bounds for each in backs]))
        pages.append(_page(pieces, deck, ids, grid, duplex))
        if duplex:
            pages.append(_reverse_page(reverse, places, deck, settings))
    return pages


def _lines(faces: Sequence[Box], backs: Sequence[Box]) -> Iterator[Shape]:
    """A cut round each face, ticks for a ruler beyond them all, and any fold."""
    front, whole = Box.enclosing(faces), Box.enclosing([*faces, *backs])
    left, top, right, bottom = whole.grown(_TICK)
    upright = (line((x, top), (x, bottom)) for box in faces for x in (box.left, box.right))
    level = (line((left, y), (right, y)) for box in faces for y in (box.top, box.bottom))
    ticks = union([*upright, *level]) - whole.polygon
    if not backs:
        yield from (cut(box.polygon) for box in faces)
        yield Shape(ticks, stroke=Role.INK, sharp=True)
        return
    x, y = _AREA.centre
    reach = _AREA.grown(_TICK)
    is_upright = whole.width > front.width + 1
    crease = (
        line((x, reach.top), (x, reach.bottom)) if is_upright else line((0, y), (_AREA.right, y))
    )
    # Nothing solid is printed along the fold, or it would be cut.
    printed = union([ticks, *(box.polygon.boundary for box in faces)]) - crease.buffer(0.05)
    yield from (cut(box.polygon, printed=False) for box in (*faces, *backs))
    yield from (Shape(printed, stroke=Role.INK, sharp=True), fold(crease))


def _page(pieces: Group, deck: Deck, ids: Iterable[str], grid: _Grid, duplex: bool) -> Page:
    note, legend = gettext("Cut along the lines."), [Key.CUT]
    if grid.backs:
        note = gettext("Fold the page down the middle, print outwards. Glue it shut, then cut.")
        legend.append(Key.MOUNTAIN)
    elif duplex:
        note = gettext("Print on both sides, flipping on the short edge. Cut from this side.")
    return cutting_page(pieces, deck.title, ids, legend, note, area=_AREA, template=_TEMPLATE)


def _reverse_page(
    reverse: Group, faces: Sequence[Transform], deck: Deck, settings: PageSettings
) -> Page:
    """The backs, where the faces are once the paper is flipped on its short edge."""
    flip = IDENTITY.moved(0, -_AREA.centre[1]).scaled(1, -1).moved(0, _AREA.centre[1])
    backs = group(reverse.transformed(IDENTITY.scaled(-1, 1).then(to).then(flip)) for to in faces)
    # The clip starts the plate at the top of the page, however few the backs are.
    shown = {"pieces": backs.clipped(_AREA).moved(*settings.options.duplex_offset), "area": _AREA}
    return Page(_TEMPLATE, shown, (deck.id,))


def _runs(things: Sequence[T], length: int) -> list[Sequence[T]]:
    return [things[start : start + length] for start in range(0, len(things), length)]
