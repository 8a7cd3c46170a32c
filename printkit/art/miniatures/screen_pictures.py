"""Miniatures as pictures for a virtual tabletop: a front, a back and a round token."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import MM_PER_INCH, Box, ellipse
from printkit.art.miniatures.model import Miniature, Rank
from printkit.art.miniatures.rank_styles import RANK_STYLES

_TOKEN = Box(0, 0, MM_PER_INCH, MM_PER_INCH)
_RIM, _LINE, _MARGIN = 1.3, 0.25, 0.5  # mm
_RIMS = {Rank.HERO: Role.SIGNAL, Rank.CROWD: Role.MUTED, Rank.MONSTER: Role.DANGER}


def screen_pictures(minis: Iterable[Miniature]) -> Iterator[tuple[str, Group]]:
    """Each design once. Those of a crowd are `horde`, `horde-2` and so on, and blanks have none."""
    designs: Counter[str] = Counter()
    for art, mini in {mini.art: mini for mini in minis}.items():
        if art.portrait:
            designs[mini.id] += 1
            name = f"{mini.id}-{designs[mini.id]}" if designs[mini.id] > 1 else mini.id
            yield f"figures/{name}-front", art.front.clipped(art.front.bounds.grown(_MARGIN))
            yield f"figures/{name}-back", art.back.clipped(art.back.bounds.grown(_MARGIN))
            yield f"tokens/{name}", _token(art.portrait, mini.rank)


def _token(portrait: Callable[[float, float], Group], rank: Rank) -> Group:
    whole = ellipse(_TOKEN.centre, (_TOKEN.width - _LINE) / 2)
    opening, style = whole.buffer(-_RIM), RANK_STYLES[rank]
    view = _TOKEN.grown(-_RIM)
    inside = group(
        Shape(opening, style.ground),
        Shape(style.pattern(_TOKEN), style.pattern_colour),
        portrait(view.width, view.height).moved(view.left, view.top),
    )
    return group(
        Shape(whole, _RIMS[rank], Role.INK, _LINE),
        inside.clipped(opening),
        Shape(opening, stroke=Role.INK, width=_LINE),
    ).clipped(_TOKEN)
