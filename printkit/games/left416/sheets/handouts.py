"""A scenario's notices, tickets and notes, to cut out and hand to the players."""

from collections.abc import Iterator, Sequence
from functools import partial
from zlib import crc32

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box
from printkit.games.left416.content import Content
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.models.story import HandoutStyle
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_BARS = 32
_STRIPS, _SHORT = 3, 100  # on a page; letters


def _barcode(seed: str, box: Box) -> Group:
    """Bars of two widths, which mean nothing."""
    bits = crc32(seed.encode())
    return group(
        Shape(Box.around(cell.centre, cell.width * share, cell.height).polygon, Role.INK)
        for place, cell in enumerate(box.cells(_BARS, 1))
        for share in [0.75 if bits >> place & 1 else 0.3]
    )


def _copies(scenario: Scenario) -> int:
    """A short ticket that is alone on its page is repeated, so that more players get one."""
    first, *others = scenario.handouts
    is_short = len(first.name + first.text) <= _SHORT and not (first.rows or first.scrawl)
    return _STRIPS if first.style is HandoutStyle.TICKET and is_short and not others else 1


def _compose(scenario: Scenario, settings: PageSettings) -> list[Page]:
    context = {"handouts": [*scenario.handouts] * _copies(scenario), "barcode": _barcode}
    return [Page("left416/handouts.html", context, (scenario.id,))]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for scenario in (content.scenarios[id_] for id_ in ids):
        title = gettext("Handouts: {scenario}", scenario=scenario.name)
        yield Sheet("handout", title, "CC-7H", partial(_compose, scenario), (scenario.id,))


def _all(content: Content, options: Options) -> Sequence[str]:
    return [scenario.id for scenario in content.scenarios if scenario.handouts]


def _usual(content: Content, options: Options) -> Sequence[str]:
    return [content.scenario.id] if content.scenario.handouts else []


HANDOUTS = SheetKind("handout", N_("Handouts"), _plan, _all, _usual, in_quick=False)
