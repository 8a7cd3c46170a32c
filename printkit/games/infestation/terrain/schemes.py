"""The ways to furnish a room or a road."""

from dataclasses import dataclass
from enum import Enum, auto

from printkit.art.colour import Pigment
from printkit.art.overhead import furniture as f
from printkit.art.overhead import litter as s
from printkit.art.overhead.stock import Maker
from printkit.games.infestation.terrain.plans import Setting


class Finish(Enum):
    BOARDS = auto()
    CHECKS = auto()
    TILES = auto()
    SLABS = auto()


@dataclass(frozen=True)
class Scheme:
    """Things are tried in order, and left out where they do not fit."""

    setting: Setting
    finish: Finish  # of a room's floor, or of an open space out of doors
    colour: Pigment
    backed: tuple[Maker, ...]  # which stand against a wall
    free: tuple[Maker, ...]  # which stand anywhere


def _room(finish: Finish, colour: str, backed: tuple[Maker, ...], *free: Maker) -> Scheme:
    return Scheme(Setting.ROOMS, finish, Pigment.of(colour), backed, free)


def _road(colour: str, backed: tuple[Maker, ...], *free: Maker) -> Scheme:
    return Scheme(Setting.STREET, Finish.SLABS, Pigment.of(colour), backed, free)


def _sewer(backed: tuple[Maker, ...], *free: Maker) -> Scheme:
    return Scheme(Setting.SEWER, Finish.SLABS, Pigment.of("#dad6c6"), backed, free)


SCHEMES = {
    "ward": _room(Finish.TILES, "#d5e6dc", (f.cot, f.cot, f.basin, f.cabinet, f.seats), f.stool),
    "office": _room(Finish.SLABS, "#bcc7d4", (f.desk, f.cabinet, f.plant, f.shelves), f.papers),
    "flat": _room(Finish.BOARDS, "#e3c697", (f.bed, f.sofa, f.plant, f.cartons), f.stool),
    "store": _room(Finish.SLABS, "#cfcabd", (f.shelves, f.crate, f.cartons, f.crate), f.crate),
    "washroom": _room(Finish.TILES, "#d3e5ec", (f.toilet, f.basin, f.lockers, f.toilet)),
    "canteen": _room(Finish.CHECKS, "#f0e6cf", (f.galley, f.shelves, f.plant, f.seats), f.table),
    "lab": _room(Finish.TILES, "#e0e4e2", (f.bench, f.vat, f.vat, f.cabinet), f.slab, f.papers),
    "morgue": _room(Finish.CHECKS, "#dbe6e4", (f.slab, f.lockers, f.basin, f.slab), f.slab),
    "plant-room": _room(Finish.SLABS, "#bdbcb4", (f.generator, f.drums, f.lockers), f.cartons),
    "traffic": _road("#d8d2c3", (s.tree, s.seat, s.bags), s.saloon, s.manhole),
    "cab-rank": _road("#d8d2c3", (s.seat, s.tree, s.bags), s.cab, f.papers),
    "checkpoint": _road("#c9c7bd", (f.crate, f.drums), s.patrol_car, s.sandbags, s.barrier),
    "roadworks": _road("#c9c7bd", (f.generator, f.drums), s.barrier, s.manhole, *[s.cone] * 4),
    "casualties": _road("#d8d2c3", (s.tree, s.bags), s.dead_soldier, s.crawling_workman, f.papers),
    "market": _road(
        "#e3d2b4", (s.stall, s.tree, s.seat, f.cartons), s.fountain, s.corpse, f.papers
    ),
    "yard": _road("#c4c0b4", (s.skip, f.drums, f.crate, s.bags, f.cartons), s.manhole, s.crawler),
    "flotsam": _sewer((f.drums, s.bags), s.corpse, f.papers, s.cone),
    "outcasts": _sewer((f.cot, f.crate, f.generator, f.drums, f.cartons), s.crawler, f.stool),
}

#: Pieces to cut out and lay on any tile.
LOOSE: dict[Setting, tuple[Maker, ...]] = {
    Setting.STREET: (
        *(s.saloon, s.sandbags, s.stall, s.skip, s.barricade, f.crate),
        *(s.patrol_car, s.barrier, s.dead_soldier, s.tree, s.cab, f.drums),
    ),
    Setting.ROOMS: (
        *(f.table, s.barricade, f.crate, f.desk, s.crawler, f.lockers),
        *(f.slab, f.vat, s.dead_medic, f.generator, f.sofa, f.cartons),
    ),
    Setting.SEWER: (s.manhole, s.barricade, f.drums, s.crawler, f.crate, f.generator),
}
