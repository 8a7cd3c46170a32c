"""The steps that build a model, each with a picture of the model as it then stands."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

import numpy as np
import shapely

from printkit.art.buildings.model import Model, Part
from printkit.art.buildings.pen import Detail
from printkit.art.buildings.picture import PAGE_AXES, TO_VIEWER, assembled, visible
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Item, Shape, group
from printkit.art.geometry import Geometry
from printkit.art.signs import arrow
from printkit.art.solids.edges import Edge, Join
from printkit.art.solids.marking import piece_letters
from printkit.art.solids.pieces import Piece, Shell
from printkit.art.solids.solid import Face, Vector, cross, unit
from printkit.art.solids.unfolding import Net
from printkit.i18n import N_, gettext, listed

_PART_FOLDED = 0.55
_APART = 0.24  # of the model's size, between a piece and its place
_BUILT, _BACK = Pigment.of("#f1eee6"), Pigment.of("#c9c6c4")
_SPECK = 6.0  # square millimetres
_TAB = "tab"
_FITTED_FROM_BELOW = (Part.HIDDEN, Part.RAFTERS)
_UPRIGHT, _UPSIDE_DOWN = np.eye(3), np.diag([1.0, -1, -1])
# Seconds, which are guesses: for a centimetre of cut, a corner, a fold, a tab and a piece.
_CUT, _CORNER, _FOLD, _GLUE, _FIT = 1.5, 2, 15, 45, 30
_ROUND_TO = 5


_Art = Callable[[Face], Group | None]


class Step(NamedTuple):
    picture: Group
    caption: str


class _Stage(NamedTuple):
    section: str
    sentence: str
    pieces: list[Piece]


class _Card(NamedTuple):
    """A face or a tab in space, and what is printed on it."""

    face: Face
    art: Group | None = None

    def moved(self, by: Vector, turn: Vector = _UPRIGHT) -> "_Card":
        origin, right, down = (
            turn @ it for it in (self.face.origin, self.face.right, self.face.down)
        )
        return _Card(replace(self.face, origin=origin + by, right=right, down=down), self.art)


@lru_cache(maxsize=64)
def minutes(model: Model) -> int:
    """An estimate of the time to cut, fold and glue it."""
    seconds = 0.0
    for solid in model.solids:
        shell = Shell.of(solid.faces, solid)
        pieces = len(solid.sections)
        longest_first = sorted((join.tabbed.length for join in shell.joins), reverse=True)
        hinges = longest_first[: len(solid.faces) - pieces]
        tabs = len(shell.joins) - len(hinges)
        cut = sum(face.polygon.length for face in solid.faces) - 2 * sum(hinges)
        corners = sum(len(face.outline) for face in solid.faces) - 2 * len(hinges) + 2 * tabs
        seconds += cut / 10 * _CUT + corners * _CORNER + pieces * _FIT
        seconds += len(shell.joins) * _FOLD + tabs * _GLUE
    return math.ceil(seconds / 60 / _ROUND_TO) * _ROUND_TO


def assembly_steps(model: Model, net: Net, art: Mapping[Face, Group]) -> list[Step]:
    """From the first folds to the finished model."""
    letters = piece_letters(net)
    sketches = {face: group(sketched(drawing), shared=True) for face, drawing in art.items()}

    def printed(part: Face) -> Group | None:
        return sketches.get(net.wholes[part])

    body, *others = _stages(model, net)
    reach = _APART * max(model.width, model.depth, model.eaves)
    done = assembled(model, sketches)
    opened = [_part_folded(piece, printed) for piece in body.pieces]
    folding = _folding(net, [letters[piece] for piece in body.pieces])
    steps = [Step(_drawn(_spread(opened, reach)), f"{_cutting(net)} {folding}")]
    closing = gettext(body.sentence or N_("Glue each tab behind its number."))
    if not others:
        return [*steps, Step(done, closing)]
    built = [_Card(face, printed(face)) for piece in body.pieces for face in piece.places]
    built += _open_tabs(body.pieces)
    steps.append(Step(_drawn(built), closing))
    for stages in _together(others):
        parts: dict[Shell, list[_Card]] = defaultdict(list)
        for piece in (piece for stage in stages for piece in stage.pieces):
            parts[piece.shell] += (_Card(face, printed(face)) for face in piece.places)
        built = [_Card(card.face) for card in built if card.face.role != _TAB]
        under = _roofs_over(parts, model) or built
        picture = _adding(under, list(parts.values()), _moves(built, parts, reach), reach)
        steps.append(Step(picture, _caption(stages, letters)))
        built += chain(*parts.values())
    return [*steps, Step(done, gettext("Finished."))]


def _roofs_over(parts: Iterable[Shell], model: Model) -> list[_Card]:
    """The roof faces that any rafters among the parts are glued to."""
    rafters = {face for part in parts for face in part.solid.faces if face.role == Part.RAFTERS}
    blocks = (block for block in model.exteriors if rafters.intersection(block.faces))
    return [_Card(face) for block in blocks for face in block.faces if face.role == Part.ROOF]


def _stages(model: Model, net: Net) -> list[_Stage]:
    """The stages in order. Sections with the same sentence are one stage, where the last comes."""
    stages: dict[str, _Stage] = {}
    for solid in model.solids:
        for section, sentence in zip_longest(solid.sections, solid.steps, fillvalue=""):
            key = sentence or section
            stage = stages[key] = stages.pop(key, _Stage(section, sentence, []))
            ours = (piece for piece in net.pieces if piece.shell.solid is solid)
            stage.pieces.extend(piece for piece in ours if piece.section == section)
    return sorted(stages.values(), key=lambda stage: net.pieces[0] not in stage.pieces)


def _together(stages: Sequence[_Stage]) -> list[list[_Stage]]:
    """The stages of each picture. The optional ones and those with no sentence share the last."""
    simple = [it for it in stages if not it.sentence or it.pieces[0].shell.solid.optional]
    return [[stage] for stage in stages if stage not in simple] + [simple] * bool(simple)


def _cutting(net: Net) -> str:
    if len(net.pieces) > 1:
        return gettext("Score, then cut. Pencil the numbers and letters on the back.")
    return gettext("Score, then cut. Pencil the numbers on the back.")


def _folding(net: Net, letters: Sequence[str]) -> str:
    pieces = listed(letters)
    if any(not join.bend for piece in net.pieces for join in piece.shell.joins):
        return gettext("Glue the tabs that have no fold line, flat. Fold {pieces}.", pieces=pieces)
    if len(net.pieces) > 1:
        return gettext("Fold {pieces}, tabs too.", pieces=pieces)
    return gettext("Fold it, tabs too.")


def _caption(stages: Sequence[_Stage], letters: Mapping[Piece, str]) -> str:
    pieces = listed(letters[piece] for stage in stages for piece in stage.pieces)
    if len(stages) == 1 and stages[0].sentence:
        return gettext("{pieces}: {step}", pieces=pieces, step=gettext(stages[0].sentence))
    parts = listed(dict.fromkeys(gettext(stage.section) for stage in stages))
    return gettext("{pieces}: Glue on the {parts}.", pieces=pieces, parts=parts)


def sketched(art: Group, outer: float = 1) -> Group:
    """Its larger patches of colour, without lines, since detail would clog a small picture."""
    size = outer * art.transform.magnification
    items: list[Item] = []
    for item in art.items:
        if isinstance(item, Detail):
            continue
        if isinstance(item, Group):
            items.append(sketched(item, size))
        elif isinstance(item, Shape) and item.fill and item.geometry.area > _SPECK / size**2:
            items.append(Shape(item.geometry, item.fill))
    return Group(group(items).items, art.transform, art.clip)


def _tab(piece: Piece, edge: Edge) -> Face:
    """An edge's tab, lying in the plane of its face."""
    outline = piece.places[edge.face].inverse.apply(piece.tabs[edge])
    corners = tuple((x, y) for x, y in shapely.get_coordinates(outline)[:-1].tolist())
    return replace(edge.face, role=_TAB, outline=corners)


def _part_folded(piece: Piece, art: _Art) -> list[_Card]:
    """A piece with each fold partly made, and its most level face in place."""
    root = max(piece.places, key=lambda face: (round(face.normal[2], 1), face.polygon.area))
    poses = {root: np.eye(4)}
    while len(poses) < len(piece.places):
        for join in piece.hinges:
            for ours, theirs in ((join.tabbed, join.plain), (join.plain, join.tabbed)):
                if ours.face in poses and theirs.face not in poses:
                    poses[theirs.face] = poses[ours.face] @ _swing(ours, join, _PART_FOLDED - 1)
    cards = [(_Card(face, art(face)), pose) for face, pose in poses.items()]
    for edge in piece.tabs:
        swing = _swing(edge, piece.shell.joined[edge], _PART_FOLDED)
        cards.append((_Card(_tab(piece, edge)), poses[edge.face] @ swing))
    return [card.moved(pose[:3, 3], pose[:3, :3]) for card, pose in cards]


def _open_tabs(pieces: Sequence[Piece]) -> Iterator[_Card]:
    """The tabs that a later piece will be glued to, partly folded."""
    ours = {face for piece in pieces for face in piece.places}
    for piece in pieces:
        for edge in piece.tabs:
            join = piece.shell.joined[edge]
            if join.plain.face not in ours and not piece.shell.is_loose(edge):
                swing = _swing(edge, join, _PART_FOLDED)
                yield _Card(_tab(piece, edge)).moved(swing[:3, 3], swing[:3, :3])


def _swing(edge: Edge, join: Join, share: float) -> Vector:
    """Turns what lies beyond an edge about it, by a share of the join's bend."""
    start = edge.face.at(edge.start)
    axis, angle = unit(edge.face.at(edge.end) - start), math.radians(join.bend * share)
    skew = np.array([cross(row, axis) for row in np.eye(3)])
    pose = np.eye(4)
    pose[:3, :3] += math.sin(angle) * skew + (1 - math.cos(angle)) * skew @ skew
    pose[:3, 3] = start - pose[:3, :3] @ start
    return pose


def _corners(cards: Iterable[_Card]) -> Vector:
    return np.concatenate([card.face.corners for card in cards])


def _middle(cards: Iterable[_Card]) -> Vector:
    corners = _corners(cards)
    return np.asarray((corners.min(axis=0) + corners.max(axis=0)) / 2)


def _spread(pieces: Sequence[Sequence[_Card]], reach: float) -> list[_Card]:
    """Each piece a little way out from the middle of them all."""
    middle = _middle(card for piece in pieces for card in piece)
    ways = [_middle(piece) - middle for piece in pieces]
    furthest = max(1, *(float(np.linalg.norm(way)) for way in ways))
    return [
        card.moved(way / furthest * reach)
        for piece, way in zip(pieces, ways, strict=True)
        for card in piece
    ]


def _adding(
    built: Sequence[_Card], parts: Sequence[Sequence[_Card]], moves: Sequence[Vector], reach: float
) -> Group:
    """Each part held off from what is built, with an arrow to its place."""
    if all(card.face.role in _FITTED_FROM_BELOW for card in parts[0]):
        built, *parts = (
            [card.moved(np.zeros(3), _UPSIDE_DOWN) for card in cards] for cards in (built, *parts)
        )
        depth = float(_corners(built)[:, 2].max() - _corners(parts[0])[:, 2].min())
        moves = [np.array([0, 0, depth + reach])] * len(parts)
    apart = (card.moved(move) for part, move in zip(parts, moves, strict=True) for card in part)
    picture = _drawn([*built, *apart])
    width = max(picture.bounds.width, picture.bounds.height) / 48
    arrows = []
    for part, move in zip(parts, moves, strict=True):
        corners = _corners(part)
        nearest = corners[(corners @ (TO_VIEWER - 2 * unit(move))).argmax()]
        leading = move + (nearest if len(part) > 1 else _middle(part))
        (x, y), (u, v) = (PAGE_AXES @ (leading - move * share) for share in (0.1, 0.85))
        arrows.append(arrow((x, y), (u, v), width, colour=Role.DANGER))
    return group(picture, arrows)


def _moves(
    built: Sequence[_Card], parts: Mapping[Shell, list[_Card]], reach: float
) -> list[Vector]:
    """How far each part is drawn from its place: straight out, and clear of any part under it."""
    middle, size = _middle(built), np.maximum(np.ptp(_corners(built), axis=0), 1)
    moves: list[Vector] = []
    for shell, part in parts.items():
        out = (_middle(part) - middle) / size * (1, 1, 1.3)
        if shell.solid.contacts and part[0].face.section == shell.solid.sections[0]:
            out = -shell.solid.contacts[0].normal
        if any(card.face.role in (Part.ROOF, Part.DECK) for card in part):
            out = _UPRIGHT[2]
        axis = int(np.abs(out).argmax())
        way = np.eye(3)[axis] * (np.sign(out[axis]) or 1)
        own = _corners(part)
        under = (
            float(move @ way)
            for other, move in zip(parts.values(), moves, strict=False)
            if (own.min(axis=0) < _corners(other).max(axis=0) + 0.1).all()
            and (own.max(axis=0) > _corners(other).min(axis=0) - 0.1).all()
        )
        # A wide part goes further up, or it would hide its place.
        clear = 0.3 * np.ptp(own, axis=0)[:2].min() * (axis == 2)
        moves.append(way * (reach + clear + max([0, *under])))
    return moves


def _drawn(cards: Iterable[_Card]) -> Group:
    art = {card.face: card.art for card in cards}
    shown = visible(art)
    left, top, right, bottom = shapely.total_bounds(list(shown.values()))
    line = max(right - left, (bottom - top) * 1.3) / 170
    return group(
        (_filled(face, art[face], region) for face, region in shown.items()),
        (Shape(region, stroke=Role.INK, width=line) for region in shown.values()),
    )


def _filled(face: Face, art: Group | None, region: Geometry) -> Item:
    if face.role == _TAB:
        return Shape(region, Role.SIGNAL)
    if face.normal @ TO_VIEWER < 0:
        return Shape(region, _BACK)
    if art is None:
        return Shape(region, _BUILT.darker(0.08 * abs(face.normal[0])))
    return art.transformed(face.onto(PAGE_AXES)).clipped(region)
