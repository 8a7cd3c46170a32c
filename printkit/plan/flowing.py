"""Flows blocks of known depth down a column, and on to further pages when it is full."""

from collections.abc import Iterable
from dataclasses import dataclass

from printkit.art.geometry import Box
from printkit.options import Paper

_MARGINS_ACROSS, _MARGINS_DOWN = 22, 37  # as in base.css


@dataclass(frozen=True)
class Block:
    kind: str  # tells a template how to show it
    depth: float
    subject: object = None


def main_area(paper: Paper) -> Box:
    """The room between a portrait page's masthead and its footer."""
    width, height = paper.size
    return Box(0, 0, width - _MARGINS_ACROSS, height - _MARGINS_DOWN)


def depth_of(blocks: Iterable[Block]) -> float:
    return sum(block.depth for block in blocks)


def flow(blocks: Iterable[Block], room: float) -> list[list[Block]]:
    """The blocks for each page, in order."""
    pages: list[list[Block]] = [[]]
    for block in blocks:
        if pages[-1] and depth_of([*pages[-1], block]) > room:
            pages.append([])
        pages[-1].append(block)
    return pages
