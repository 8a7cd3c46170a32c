"""Flows blocks of known depth down a column, and on to further pages when it is full."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Block:
    kind: str  # tells a template how to show it
    depth: float
    subject: object = None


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


def balanced(blocks: Sequence[Block], room: float, across: int) -> list[list[Block]]:
    """The shortest columns that take no more pages, with `across` of them to a page."""
    columns = flow(blocks, room)
    most = math.ceil(len(columns) / across) * across
    shorter = (flow(blocks, depth) for depth in range(1, int(room)))
    return next((each for each in shorter if len(each) <= most), columns)
