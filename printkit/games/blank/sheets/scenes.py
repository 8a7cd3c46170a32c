"""The pictures of the cover and the posters, made from whatever the pack has."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, ellipse, polygon
from printkit.art.scenes.staging import Actor
from printkit.art.scenes.stand_ins import drawn_or_pictured
from printkit.art.signs import emblem
from printkit.games.blank.content import Content
from printkit.games.blank.models import Character
from printkit.games.blank.sheets.characters import crowd_figure
from printkit.games.figures import Likeness
from printkit.plan.decks.cards import Card
from printkit.plan.pieces.buildings import building_picture
from printkit.theme import Theme

# In figure units, of which an adult is 100 tall.
_STRIDE, _BETWEEN_SIDES, _HEADROOM = 46, 16, 124
_MOST_IN_A_ROW, _MOST_OF_A_CROWD = 8, 3
_POSES = ("ready", "point", "charge", "beckon", "swagger", "aim", "sneak", "advance")
_LARGEST_SIGN = 64  # mm
_TALL = 0.58  # height to width, from which a picture has a back row
_BEHIND = 0.72  # the size of the back row
_HILLS = ((-0.13, 0.06, 0.4, Role.PANEL), (0, 0.025, 2.2, Role.SCENERY))  # level, swell, phase
_HORIZON = 0.7
_FAN_RADIUS, _FAN_STEP = 200, 13  # mm and degrees
_OVERLAP = 0.72  # of a building's width, the rest of which is mostly its shadow


@dataclass(frozen=True)
class Stage:
    content: Content
    cast: Sequence[Character]  # those who matter most first
    signs: Sequence[str]  # pictograms, for when there is nobody
    theme: Theme
    low_ink: bool
    turn: int = 0  # varies the landscape and the poses

    def of_size(self, width: float, height: float) -> Group:
        return self.paint(Box(0, 0, width, height))

    def paint(self, box: Box) -> Group:
        things, horizon = self._people(box) if self.cast else (self._things(box), _HORIZON)
        return group(self.landscape(box, horizon), things).clipped(box)

    def landscape(self, box: Box, horizon: float = _HORIZON) -> Group:
        """`horizon` is the share of the height that is above the ground."""
        if self.low_ink:
            return group()
        across = np.linspace(0, 1, 60)
        sun = ellipse(
            (box.centre[0], box.height * horizon * 0.7),
            min(box.height * horizon * 0.6, box.width * 0.3),
        )
        shapes = [Shape(box.polygon, Role.WASH), Shape(sun, Role.PAPER)]
        for level, swell, phase, colour in _HILLS:
            wave = np.sin(across * 8 + phase + self.turn) + np.sin(across * 19 + 3 * phase) / 3
            crest = np.column_stack(
                [across * box.width, (horizon + level + swell * wave) * box.height]
            )
            shapes.append(Shape(polygon([*crest.tolist(), *box.corners[2:]]), colour))
        return group(shapes)

    def _people(self, box: Box) -> tuple[Group, float]:
        """Heroes face crowds, with any left over behind if there is room. Also the horizon."""
        room = round(box.width / box.height * _HEADROOM / _STRIDE + 0.3)
        count = min(max(room, 2), _MOST_IN_A_ROW)
        chosen = self._figures()
        is_tall = box.height > box.width * _TALL
        while True:
            row = _lined_up(chosen[:count], self.turn)
            whole = Box.enclosing(actor.bounds for actor, _ in row)
            scale = min(box.width * 0.95 / whole.width, box.height * 0.9 / max(whole.height, 100))
            spare = box.height * 0.9 - whole.height * scale
            if spare < box.height * 0.2 or count <= 3 or (is_tall and len(chosen) > count + 1):
                break
            count -= 1  # Fewer are larger.
        foot = box.height * 0.955
        rows = [self._row(row, scale).moved(box.centre[0] - whole.centre[0] * scale, foot)]
        horizon = _HORIZON
        if (
            is_tall
            and spare > box.height * 0.12
            and len(chosen) > count + 1
            and (rest := _lined_up(chosen[count : 2 * count + 1], self.turn))
        ):
            far = Box.enclosing(actor.bounds for actor, _ in rest)
            size = min(scale * _BEHIND, box.width * 0.95 / far.width)
            level = min(box.height * 0.05 + far.height * size, foot - 5)
            rows.insert(0, self._row(rest, size).moved(box.centre[0] - far.centre[0] * size, level))
            horizon = min(level / box.height - 0.08, horizon)
        return group(rows), horizon

    def _figures(self) -> list[tuple[Likeness, int | None]]:
        """Heroes and crowds by turns. A member of a crowd has a number."""
        cast = self.cast[: 4 * _MOST_IN_A_ROW]
        heroes = [(self.content.likeness(who), None) for who in cast if who.copies <= 1]
        crowds = [
            (self.content.likeness(who), number)
            for number in range(_MOST_OF_A_CROWD)
            for who in cast
            if who.copies > max(number, 1)
        ]
        turns = zip_longest(heroes[::2], crowds, heroes[1::2])
        return [each for turn in turns for each in turn if each]

    def _row(self, row: Sequence[tuple[Actor, Likeness]], scale: float) -> Group:
        shadows = (ellipse((actor.x * scale, 0), 22 * scale, 2.2 * scale) for actor, _ in row)
        return group(
            (Shape(each, Role.RULE) for each in shadows),
            (drawn_or_pictured(actor, who.pictures, scale) for actor, who in row),
        )

    def _things(self, box: Box) -> Group:
        """The pack's cards and a building, or else pictograms."""
        shown, buildings = [], list(self.content.buildings)
        if buildings:
            shown.append(building_picture(buildings[self.turn % len(buildings)], self.theme))
        if self.content.hand:
            is_wide = box.width > box.height * (2 if buildings else 1.4)
            shown.append(self._fan(5 if is_wide else 3))
        if shown:
            return _side_by_side(shown, box.grown(-min(box.width, box.height) * 0.07))
        signs = list(dict.fromkeys(self.signs))[: max(round(box.width / box.height * 1.3), 3)]
        if not signs:
            return emblem(self.theme.emblem, min(box.height, box.width) * 0.5).moved(*box.centre)
        size = min(box.height * 0.66, box.width / len(signs) * 0.72, _LARGEST_SIGN)
        places = zip(signs, box.grown(-size * 0.1).cells(len(signs)), strict=True)
        return group(medallion(sign, Box.around(cell.centre, size, size)) for sign, cell in places)

    def _fan(self, most: int) -> Group:
        hand = self.content.hand
        count, signs = min(len(hand), most), self.signs or ("star",)
        return group(
            _wordless(hand[(self.turn * count + place) % len(hand)], signs[place % len(signs)])
            .moved(0, -_FAN_RADIUS)
            .turned((place - (count - 1) / 2) * _FAN_STEP)
            for place in range(count)
        )


def _wordless(card: Card, sign: str) -> Group:
    """A card as it looks from across a room, centred on the origin."""
    inner = Box.around((0, 0), 56, 81)
    head, window = inner._replace(bottom=-30), inner._replace(top=-30, bottom=22)
    room = window if card.picture and card.picture.fills else window.grown(-6)
    return group(
        Shape(inner.polygon.buffer(3.5), Role.PAPER, Role.INK, 0.9),
        Shape(head.polygon, card.colour),
        Shape(window.polygon, Role.WASH),
        card.picture.paint(room) if card.picture else medallion(sign, room),
        (Shape(Box.around((0, y), 44, 2).polygon, Role.RULE) for y in (28, 34)),
    )


def _side_by_side(things: Sequence[Group], box: Box) -> Group:
    """Of one height, and standing on the foot of the box."""
    row, right = [], 0.0
    for thing in (each.scaled(100 / each.bounds.height) for each in things):
        row.append(thing.moved(right - thing.bounds.left, -thing.bounds.bottom))
        right += thing.bounds.width * _OVERLAP
    whole = group(row).fitted(box)
    return whole.moved(0, box.bottom - whole.bounds.bottom)


def medallion(sign: str, box: Box) -> Group:
    """A pictogram on a disc."""
    radius = min(box.width, box.height) / 2
    return group(
        Shape(ellipse((0, 0), radius), Role.BANNER),
        Shape(ellipse((0, 0), radius * 0.9) - ellipse((0, 0), radius * 0.86), Role.SIGNAL),
        emblem(sign, radius * 1.1, Role.ON_BANNER),
    ).moved(*box.centre)


def _lined_up(
    chosen: Sequence[tuple[Likeness, int | None]], turn: int
) -> list[tuple[Actor, Likeness]]:
    """Crowds stand on the right. With only one side there, its two halves face each other."""
    ordered = sorted(chosen, key=lambda each: each[1] is not None)
    left = sum(number is None for _, number in chosen)
    left = left if 0 < left < len(chosen) else (len(chosen) + 1) // 2
    row: list[tuple[Actor, Likeness]] = []
    for place, (who, number) in enumerate(ordered):
        if number is None:
            acts = turn and who.drawn.aid == "none"
            figure = who.figure(_POSES[(turn + 3 * place) % len(_POSES)] if acts else None)
        else:
            figure = crowd_figure(who, number + turn)
        actor = Actor(figure, flipped=place >= left)
        if row:
            actor = actor.after(row[-1][0], _BETWEEN_SIDES if place == left else -8)
        row.append((actor, who))
    return row
