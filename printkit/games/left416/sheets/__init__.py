"""The sheets of Left 4:16 Dead, in the order of binding."""

from printkit.games.left416.content import Content
from printkit.games.left416.sheets.buildings import BUILDINGS
from printkit.plan.sheets import SheetKind

KINDS: tuple[SheetKind[Content], ...] = (
    BUILDINGS,
)
