"""The cover, contents and credits of an edition that is to be handed to strangers."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from typing import Any

from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.pieces import miniatures
from printkit.plan.print_guide import sheets_to_load
from printkit.plan.sheets import Entry, Page, PageSettings, Sheet, SheetKind

_Kind = SheetKind[Any]
_COVER, _CONTENTS, _CREDITS = "cover", "contents", "credits"
_SHORT_CREDITS = 900  # characters, and a line counts as at least `_LINE`
_LINE = 100
_MOST_NAMED = 16  # sheets of one kind in the contents
_MOST_FIGURES = 7
_WORTH_TWO_ROWS = 1.15  # times the size that one row allows
_FIGURE_GAP, _LARGEST_FIGURE = 3, 2.6  # mm at true size, and times true size


@dataclass(frozen=True)
class Imprint:
    """What a cover says of a pack, besides its title."""

    tagline: str
    author: str
    base: str  # the title of the pack that an add-on needs


@dataclass(frozen=True)
class _Section:
    title: str
    first: Entry
    last_page: int
    sheets: Sequence[str]


def with_front_matter(kinds: Sequence[_Kind], imprint: Imprint, credits: str) -> list[_Kind]:
    """The kinds with a cover and contents in place of the game's cover, whose parts they use."""
    by_name = {kind.name: kind for kind in kinds}

    def front(name: str, title: str, compose: Callable[..., list[Page]]) -> _Kind:
        def plan(content: object, options: Options, ids: Sequence[str]) -> list[Sheet]:
            cover, minis = (
                _sample(by_name.get(each), content, options) for each in (_COVER, miniatures.KIND)
            )
            composed = partial(compose, imprint, cover, minis)
            form = cover.form if cover else ""
            return [Sheet(name, gettext(title), form, composed, lists_contents=True)]

        return SheetKind(name, title, plan)

    return [
        front(_COVER, N_("Cover"), _cover),
        front(_CONTENTS, N_("Contents"), _contents),
        *([] if _are_short(credits) else [CREDITS]),
        *(kind for kind in kinds if kind.name != _COVER),
    ]


def _sample(kind: _Kind | None, content: object, options: Options) -> Sheet | None:
    """A sheet of this kind, with its first few items."""
    if kind is None:
        return None
    ids = (kind.usual or kind.choices)(content, options)[:_MOST_FIGURES]
    return next(iter(kind.sheets(content, options, ids)), None)


def _are_short(credits: str) -> bool:
    return sum(max(len(line), _LINE) for line in credits.splitlines() if line) <= _SHORT_CREDITS


def _cover(
    imprint: Imprint, cover: Sheet | None, minis: Sheet | None, settings: PageSettings
) -> list[Page]:
    return [Page("front-cover.html", _context(imprint, cover, minis, settings))]


def _contents(
    imprint: Imprint, cover: Sheet | None, minis: Sheet | None, settings: PageSettings
) -> list[Page]:
    return [Page("contents.html", _context(imprint, cover, minis, settings))]


def _context(
    imprint: Imprint, cover: Sheet | None, minis: Sheet | None, settings: PageSettings
) -> dict[str, object]:
    """Their templates extend the game's cover, so they are given all that it is."""
    page = cover.compose(settings)[0] if cover else Page("base.html")
    body = [each for each in settings.contents if each.kind not in (_COVER, _CONTENTS)]
    line_up = partial(_line_up, minis, settings)
    return {
        "scene": line_up,
        **page.context,
        "game_cover": page.template,
        "imprint": imprint,
        "sections": list(_sections(body)),
        "to_load": sheets_to_load(entry for entry in body for _ in entry.pages),
        "short_credits": settings.credits if _are_short(settings.credits) else "",
        "line_up": line_up if minis else partial(_if_roomy, page.context.get("scene", line_up)),
    }


def _sections(entries: Iterable[Entry]) -> Iterable[_Section]:
    """The GM's sheets are not named one by one, as a name may give something away."""
    for (title, *_), run in groupby(entries, lambda e: (e.section, e.stock, e.sides, e.gm_only)):
        first, *_ = sheets = list(run)
        named = [] if first.gm_only else list(dict.fromkeys(each.title for each in sheets))
        named = [re.sub(rf"^{re.escape(title)}\s*:\s*", "", n) for n in named if n != title]
        yield _Section(title, first, sheets[-1].pages[-1], named * (len(named) <= _MOST_NAMED))


def _line_up(minis: Sheet | None, settings: PageSettings, box: Box) -> Group:
    """The first figure of each miniature, in one row or two at the foot of the box."""
    if minis is None or box.height < settings.options.scale:
        return group()
    pages = minis.compose(replace(settings, with_pictures=True))
    pictures = {name: drawing for page in pages for name, drawing in page.pictures}
    ids = dict.fromkeys(id_ for page in pages for id_ in page.ids)
    figures = [each for id_ in ids if (each := pictures.get(f"figures/{id_}-front"))]
    if not figures:
        return group()
    best, half = _row(figures), len(figures) // 2
    if half > 1:
        back, front = _row(figures[half:]), _row(figures[:half])
        both = group(back.moved(0, -front.bounds.height - _FIGURE_GAP), front)
        if both.bounds.scale_to_fit(box) > best.bounds.scale_to_fit(box) * _WORTH_TWO_ROWS:
            best = both
    best = best.scaled(min(best.bounds.scale_to_fit(box), _LARGEST_FIGURE))
    return best.moved(box.centre[0] - best.bounds.centre[0], box.bottom - best.bounds.bottom)


def _if_roomy(scene: Any, box: Box) -> Group:
    """With no figures to show, the cover's picture fills a page that would be half empty."""
    return group(scene(box)) if box.height > box.width / 2 else group()


def _row(figures: Sequence[Group]) -> Group:
    """Side by side, and centred on x = 0."""
    placed, right = [], 0.0
    for figure in figures:
        placed.append(figure.moved(right - figure.bounds.left, 0))
        right += figure.bounds.width + _FIGURE_GAP
    return group(placed).moved((_FIGURE_GAP - right) / 2, 0)


def _plan_credits(content: object, options: Options, ids: Sequence[str]) -> list[Sheet]:
    return [Sheet(_CREDITS, gettext(CREDITS.title), "0", _credit_pages)]


def _credit_pages(settings: PageSettings) -> list[Page]:
    return [Page("credits.html")]


CREDITS: _Kind = SheetKind(_CREDITS, N_("Credits"), _plan_credits)
