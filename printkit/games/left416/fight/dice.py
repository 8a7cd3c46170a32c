"""Seeded and scripted dice."""

from collections import deque
from collections.abc import Callable, Iterable
from random import Random

#: Throws one die of so many sides.
Die = Callable[[int], int]


def seeded(seed: str) -> Die:
    """Fair dice. `random()` is the one method whose sequence Python promises to keep."""
    random = Random(seed).random
    return lambda sides: int(random() * sides) + 1


class ScriptedDice:
    """Dice that show the given faces, in order."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces = deque(faces)

    def __call__(self, sides: int) -> int:
        face = self.faces.popleft()
        if not 1 <= face <= sides:
            raise ValueError(f"A d{sides} cannot show {face}.")
        return face
