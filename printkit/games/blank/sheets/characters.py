"""A tent card and miniatures for each character."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle
from pathlib import Path

from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.figures.completion import complete
from printkit.art.figures.parts import Figure
from printkit.art.figures.survivors import survivor
from printkit.art.gear import GearDrawing, gear_picture
from printkit.art.geometry import Box
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.art.signs import emblem
from printkit.games.blank.content import Content
from printkit.games.blank.models import Character
from printkit.games.figures import Likeness
from printkit.i18n import N_
from printkit.options import Options
from printkit.plan.decks.cards import fits_a_box
from printkit.plan.kinds import gathered
from printkit.plan.pages import tents
from printkit.plan.pieces import miniatures
from printkit.plan.sheet_ids import blank_id
from printkit.plan.sheets import Page, PageSettings
from printkit.plan.splitting import even_parts
from printkit.problems import in_place_of

_CROWD_POSES = ("ready", "advance", "guard", "stride", "brace")
_UNIFORM = ("top", "top_colour", "trim_colour", "legwear", "legwear_colour", "footwear", "facing")
_CAPTION_LINE, _LONGEST_CAPTION = 12, 24  # letters
_BOXES_ACROSS = 6
_LEAST_ORNAMENT, _LARGEST_ORNAMENT = 12, 38  # mm
# What one card has room for, in lines of its smallest type. Any more goes on to a second card.
_LINES, _LINES_PER_ROW, _LETTERS_PER_LINE = 17, 4, 80
_MOST_BLANK_BOXES, _MOST_BLANK_LINES = 12, 4

_Stats = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Back:
    """The face of a card that its player sees. On a blank, `who` is None."""

    who: Character | None
    boxes: Sequence[_Stats]  # in rows
    notes: _Stats
    drawing: GearDrawing | None = None
    is_continued: bool = False


def crowd_figure(who: Likeness, number: int) -> Figure:
    """They dress alike, and differ in whatever else is left to chance. The first is 0."""
    if not (number := number % len(_CROWD_POSES)):
        return who.figure()
    alike = {key: getattr(who.drawn, key) for key in _UNIFORM}
    alike["pose"] = who.look.pose or _CROWD_POSES[number]
    seed = f"{who.id}-{number}"
    look = complete(who.look.model_copy(update=alike), seed, who.description)
    return survivor(look, seed, who.weapon)


def _blank(content: Content) -> str:
    return blank_id(content.characters.ids, "-2")


def _card_ids(content: Content, options: Options) -> Sequence[str]:
    return [*content.characters.ids, _blank(content)]


def _usual_cards(content: Content, options: Options) -> Sequence[str]:
    return [who.id for who in content.cast]


def _cards(content: Content, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    boxed = _boxed(content)
    empty = [(heading, "") for heading in boxed]
    back = Back(
        None,
        even_parts([each for each in empty if boxed[each[0]]][:_MOST_BLANK_BOXES], _BOXES_ACROSS),
        [each for each in empty if not boxed[each[0]]][:_MOST_BLANK_LINES],
    )
    spare = tents.Tent(_blank(content), back)
    people = map(content.characters.get, ids)
    cards = chain.from_iterable(_tents(content, who, boxed) if who else [spare] for who in people)
    shown = {"gear_picture": gear_picture, "ornament": _ornament}
    return list(tents.tent_pages("blank/card.html", list(cards), spare, shown))


def _ornament(drawing: GearDrawing | None, sign: str | Path, box: Box) -> Group:
    """What they hold, or else their emblem, if the words leave room for it."""
    size = min(box.height - 5, _LARGEST_ORNAMENT)
    if size < _LEAST_ORNAMENT:
        return group()
    room = Box.around((box.centre[0], box.centre[1] + 2), box.width * 0.8, size)
    return gear_picture(drawing, room) if drawing else emblem(sign, size, Role.SCENERY).fitted(room)


def _boxed(content: Content) -> dict[str, bool]:
    """Whether each stat is short enough for a box. It has one on every card, or on none."""
    boxed: dict[str, bool] = {}
    for heading, value in (stat for who in content.characters for stat in who.stats.items()):
        boxed[heading] = boxed.get(heading, len(heading) <= _LONGEST_CAPTION) and fits_a_box(value)
    return boxed


def _tents(content: Content, who: Character, boxed: Mapping[str, bool]) -> Iterator[tents.Tent]:
    drawn = content.likeness(who)
    front = tents.Front(who.name, who.concept, who.quote, who.about, drawn.emblem, drawn.portrait)
    rows = even_parts([stat for stat in who.stats.items() if boxed[stat[0]]], _BOXES_ACROSS)
    notes = [stat for stat in who.stats.items() if not boxed[stat[0]]]
    back, lines = Back(who, [], [], drawn.weapon), 0.0
    for row, note in (*((row, None) for row in rows), *((None, note) for note in notes)):
        needed = _lines(note) if note else _LINES_PER_ROW
        if lines and lines + needed > _LINES:
            yield tents.Tent(who.id, back, front)
            back, lines = replace(back, boxes=[], notes=[], is_continued=True), 0
        boxes, texts = [*back.boxes, row or ()], [*back.notes, *filter(None, [note])]
        back, lines = replace(back, boxes=list(filter(None, boxes)), notes=texts), lines + needed
    yield tents.Tent(who.id, back, front)


def _lines(note: tuple[str, str]) -> float:
    heading, value = note
    lines = sum(1 + len(line) // _LETTERS_PER_LINE for line in value.split("\n"))
    return 0.4 + max(lines, 1 + len(heading) // _CAPTION_LINE)


def _mini_ids(content: Content, options: Options) -> Sequence[str]:
    return [who.id for who in content.characters if who.copies]


def _usual_minis(content: Content, options: Options) -> Sequence[str]:
    return [who.id for who in content.cast if who.copies]


def _minis(content: Content, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    people, scale = (content.characters[id_] for id_ in ids), settings.options.scale
    minis = [mini for who in people for mini in _copies(content.likeness(who), who.copies, scale)]
    return miniatures.miniature_pages(minis, settings)


def _copies(who: Likeness, count: int, scale: float) -> list[Miniature]:
    first = who.miniature(scale)
    if count == 1:
        return [first]
    others = range(1, 0 if who.pictures else min(count, len(_CROWD_POSES)))
    art = [first.art, *(Artwork.of(crowd_figure(who, n), scale) for n in others)]
    names = (in_place_of(first.name, f"{first.name} {n}") for n in range(1, count + 1))
    return [
        replace(first, art=each, rank=Rank.CROWD, name=name)
        for each, name in zip(cycle(art), names, strict=False)
    ]


CARD = replace(
    gathered("card", N_("Tent cards"), "B-2", _cards, _card_ids, _usual_cards, tents.BATCH_SIZE),
    fillable=lambda content, options: [_blank(content)],
)
MINIS = gathered(
    miniatures.KIND, miniatures.TITLE, "B-3", _minis, _mini_ids, _usual_minis, miniatures.BATCH_SIZE
)
