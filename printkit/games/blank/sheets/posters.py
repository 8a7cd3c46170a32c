"""Shares a poster's sections evenly among its pages, and chooses a picture for each.

Lengths are rough counts of lines. They only choose where pages break and the size at which type
starts: CSS shrinks the type if it must, and the picture takes whatever height is left.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from slugify import slugify

from printkit.art.drawing import Group, group
from printkit.art.figures.painting import front
from printkit.art.gear import gear_for, gear_picture
from printkit.art.geometry import Box
from printkit.art.signs import PICTOGRAMS
from printkit.fields import slug
from printkit.games.blank.content import Content
from printkit.games.blank.looks import fantasy_words, period_gear
from printkit.games.blank.models import Character
from printkit.games.blank.posters import Block, Illustration, Poster, Row, Section
from printkit.games.blank.sheets.scenes import Stage, medallion
from printkit.i18n import N_
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_PAGE, _LETTERS = 40, 76  # lines to a page, and letters to a line, in the usual type
_USUAL_TYPE, _LARGEST_TYPE = 11, 19  # pt
_BETWEEN_ROWS, _BETWEEN_SECTIONS, _LEAST_SECTION = 0.4, 1.4, 3
_SIDE_PICTURE, _WIDE_PICTURE, _OWN_HEADER = 11, 13, 8  # lines
_LONGEST_TILE, _LONGEST_STEP, _MOST_STEPS = 200, 110, 4
_LONGEST_IN_COLUMNS, _LONGEST_BESIDE = 30, 40  # letters of an item, and of a heading
_MOST_COLUMNS_BESIDE = 4  # A wider table has the whole width of the page.
_LEAST_FILLER, _LARGEST_FILLER = 26, 70  # mm
_ORNAMENTS = ("star", "diamond", "shield", "key", "sun", "moon", "leaf", "flag")
#: How the words of a heading start, for each pictogram that suits it.
_SIGNS = {
    "trophy": "win victor scor point goal object end",
    "die": "roll dice test check chance luck",
    "hit": "fight combat attack battle melee damage strike duel",
    "crosshair": "shoot range missile aim target",
    "run": "mov run chase flee escap travel speed",
    "heart": "health heal wound hit-point life rest recover",
    "skull": "death dying dead fall monster foe enem",
    "hourglass": "turn round time phase initiative",
    "box": "set-up setup setting-up component content prepar equipment gear inventory",
    "card": "card deck draw hand",
    "coin": "gold money treasure loot bribe buy trad shop cost market",
    "bolt": "magic spell power abilit energy",
    "shield": "defen armour armor block guard save",
    "search": "search explor clue investigat",
    "eye": "sight stealth hid sneak",
    "people": "player character party team hero",
    "speech": "talk parley negotiat",
    "exclamation": "trap danger warning hazard",
    "mountain": "terrain map board",
    "book": "rule glossar example story",
}


@dataclass(frozen=True)
class Panel:
    """A section as a page shows it."""

    title: str
    is_continued: bool
    blocks: Sequence[Block]
    sign: str
    picture: Illustration | None  # beside the text
    filler: partial[Group] | None  # drawn there instead, if the text leaves room

    @property
    def is_wide(self) -> bool:
        columns = max((len(block.head) for block in self.blocks), default=0)
        is_wordy = len(self.title) > _LONGEST_BESIDE and not self.picture
        return is_wordy or columns > _MOST_COLUMNS_BESIDE

    @property
    def is_tile(self) -> bool:
        is_plain = all(block.kind == "text" for block in self.blocks) and not self.picture
        length = sum(len(row[0]) for block in self.blocks for row in block.rows)
        return bool(self.title) and is_plain and not self.is_continued and length <= _LONGEST_TILE

    def fill(self, box: Box, side: Box) -> Group:
        room = side._replace(top=side.bottom + 3, bottom=box.bottom - 3)
        if not self.filler or room.height < _LEAST_FILLER:
            return group()
        return self.filler(room._replace(bottom=min(room.bottom, room.top + _LARGEST_FILLER)))


def paginated(poster: Poster) -> list[list[Section]]:
    """On as few pages as will hold it, and then as evenly as may be."""
    opening = len(poster.lede) / _LETTERS * 1.5 + _OWN_HEADER * bool(poster.picture)
    fewest = _pages(poster.sections, opening, _PAGE)
    tighter = (_pages(poster.sections, opening, most) for most in range(_PAGE // 2, _PAGE))
    return next((pages for pages in tighter if len(pages) == len(fewest)), fewest)


def _pages(sections: Sequence[Section], used: float, most: int) -> list[list[Section]]:
    pages: list[list[Section]] = [[]]
    waiting = list(reversed(sections))
    while waiting:
        section = waiting.pop()
        length = _length(section)
        # Only a long one is split, or one that does not fit under the opening.
        is_long = length > _PAGE * 0.7
        if used + length > (most if is_long else math.inf if pages[-1] else _PAGE):
            first, rest = _split(section, most - used, forced=not pages[-1])
            pages[-1] += first
            waiting += rest
        elif used + length > most and pages[-1]:
            waiting.append(section)
        else:
            pages[-1].append(section)
            used += length
            continue
        pages, used = [*pages, []] if waiting else pages, 0
    return pages


def _split(section: Section, room: float, *, forced: bool) -> tuple[list[Section], list[Section]]:
    """As much as fits, and the rest. Unless it is `forced`, a scrap is not split off."""
    units = [
        (place, row) for place, block in enumerate(section.blocks) for row in block.rows or [()]
    ]

    def part(chosen: Sequence[tuple[int, Row]]) -> list[Block]:
        runs = groupby(chosen, key=lambda unit: unit[0])
        return [replace(section.blocks[n], rows=[row for _, row in run if row]) for n, run in runs]

    count = 0
    while count < len(units) and _length(replace(section, blocks=part(units[: count + 1]))) <= room:
        count += 1
    while count and section.blocks[units[count - 1][0]].kind == "heading":
        count -= 1
    if 1 < count == len(units) - 1 and units[-1][0] == units[-2][0]:  # No row goes on alone.
        count -= 1
    first = replace(section, blocks=part(units[: max(count, 1)]))
    if not forced and (not count or _length(first) < 2 * _LEAST_SECTION):
        return [], [section]
    rest = part(units[max(count, 1) :])
    return [first], [replace(section, blocks=rest, is_continued=True)] * bool(rest)


def _length(section: Section) -> float:
    beside = _side_picture(section)
    blocks = (block for block in section.blocks if not (beside and block.pictures))
    least = (_SIDE_PICTURE if beside else _LEAST_SECTION) + len(section.title) // 30
    return _BETWEEN_SECTIONS + max(sum(map(_block_length, blocks)), least)


def _block_length(block: Block) -> float:
    if block.pictures:
        return _WIDE_PICTURE
    letters = _LETTERS * (0.75 if block.head else 1)
    rows = (" ".join(row).split("\n") for row in (*filter(None, [block.head]), *block.rows))
    gap = 0 if block.kind == "code" else _BETWEEN_ROWS
    lengths = (sum(max(len(line) / letters, 0.7) for line in row) for row in rows)
    return 0.4 + sum(math.ceil(length) + gap for length in lengths) / _columns_of(block)


def _columns_of(block: Block) -> int:
    """A long list of short items has two."""
    is_list = block.kind == "list" and len(block.rows) > _MOST_STEPS + 1
    return 2 if is_list and all(len(text) <= _LONGEST_IN_COLUMNS for _, text in block.rows) else 1


def _side_picture(section: Section) -> Illustration | None:
    """A lone drawing stands beside the text. A file may be a diagram, and needs the width."""
    pictures = [each for block in section.blocks for each in block.pictures]
    is_lone = len(pictures) == 1 and len(section.blocks) > 1 and not pictures[0].file
    is_wide = any(len(block.head) > _MOST_COLUMNS_BESIDE for block in section.blocks)
    return pictures[0] if is_lone and not is_wide else None


def _named(content: Content, words: str) -> list[Character]:
    """Those whom the words mention, by name, first name or concept."""
    text = f"-{slugify(words)}-"

    def is_named(who: Character) -> bool:
        names = {slug(each) for each in (who.name, who.name.split()[0], who.concept) if each[3:]}
        return any(f"-{name}-" in text or f"-{name}s-" in text for name in names)

    return list(filter(is_named, content.characters))


def _sign(title: str, place: int) -> str:
    words = f"-{slug(title)}"
    hints = (
        (words.index(f"-{start}"), sign)
        for sign, starts in _SIGNS.items()
        for start in starts.split()
        if f"-{start}" in words
    )
    named = (word for word in words.split("-") if word in PICTOGRAMS)
    return min(hints, default=(0, ""))[1] or next(named, _ORNAMENTS[place % len(_ORNAMENTS)])


def _figure(content: Content, who: Character, box: Box) -> Group:
    drawn = content.likeness(who)
    return (drawn.miniature(60).art.front if who.pictures else front(drawn.figure(), 60)).fitted(
        box
    )


def _filler(content: Content, section: Section, place: int) -> partial[Group] | None:
    words = f"{section.title} {section.markdown}"
    if named := _named(content, words):
        return partial(_figure, content, named[place % len(named)])
    if content.cast and (gear := gear_for(section.title)):
        return partial(
            gear_picture, period_gear(gear) if fantasy_words(content.characters) else gear
        )
    return (
        partial(_figure, content, content.cast[place % len(content.cast)]) if content.cast else None
    )


def _bands(panels: Sequence[Panel]) -> Iterator[Sequence[Panel]]:
    """Short sections that follow each other stand side by side."""
    for is_tile, run in groupby(panels, key=lambda panel: panel.is_tile):
        rest = list(run)
        while rest:
            count = (2 if len(rest) in (2, 4) else 3) if is_tile else 1
            yield rest[:count]
            rest = rest[count:]


def _is_steps(block: Block) -> bool:
    """A few short numbered items, which stand side by side."""
    is_short = all(
        0 < len(number) < 3 and len(text) <= _LONGEST_STEP for number, text in block.rows
    )
    return is_short and 1 < len(block.rows) <= _MOST_STEPS


def _compose(content: Content, poster: Poster, settings: PageSettings) -> list[Page]:
    pages, turn = paginated(poster), content.documents.ids.index(poster.id)
    return [
        _page(content, poster, sections, (number, len(pages)), turn + number - 1, settings)
        for number, sections in enumerate(pages, 1)
    ]


def _page(
    content: Content,
    poster: Poster,
    sections: Sequence[Section],
    number: tuple[int, int],
    turn: int,
    settings: PageSettings,
) -> Page:
    panels = []
    for place, section in enumerate(sections, 3 * turn):
        beside = _side_picture(section)
        blocks = [block for block in section.blocks if not (beside and block.pictures)]
        filler = None if beside else _filler(content, section, turn + place)
        sign = _sign(section.title or poster.title, place)
        panels.append(Panel(section.title, section.is_continued, blocks, sign, beside, filler))
    lede, picture = (poster.lede, poster.picture) if number[0] == 1 else ("", None)
    named = _named(content, " ".join([poster.title, lede, *(x.markdown for x in sections)]))
    start = turn % max(len(content.cast), 1)
    others = [who for who in (*content.cast[start:], *content.cast[:start]) if who not in named]
    signs = [panel.sign for panel in panels] or [_sign(poster.title, turn)]
    low_ink = settings.options.low_ink
    length = sum(map(_length, sections)) + len(lede) / _LETTERS * 1.5 + _OWN_HEADER * bool(picture)
    size = _USUAL_TYPE * (_PAGE * 0.8 / max(length, 1)) ** 0.42
    context = {
        "title": poster.title,
        "number": number,
        "lede": lede,
        "own_picture": picture,
        "stage": Stage(content, [*named, *others], signs, settings.theme, low_ink, turn + 1),
        "bands": list(_bands(panels)),
        "size": round(min(size, _LARGEST_TYPE), 1),
        "medallion": medallion,
        "is_steps": _is_steps,
        "columns_of": _columns_of,
    }
    return Page("blank/poster.html", context, (poster.id,))


def _kind(name: str, title: str, *, gm_only: bool) -> SheetKind[Content]:
    def posters(content: Content) -> dict[str, Poster]:
        return {each.id: each for each in (content.gm_posters if gm_only else content.posters)}

    def plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
        for poster in map(posters(content).__getitem__, ids):
            compose = partial(_compose, content, poster)
            yield Sheet(name, poster.title, "B-1", compose, (poster.id,), gm_only=gm_only)

    return SheetKind(name, title, plan, lambda content, _: [*posters(content)], poster=not gm_only)


POSTER = _kind("poster", N_("Posters"), gm_only=False)
GM_POSTER = _kind("gm-poster", N_("Notes for the GM"), gm_only=True)
