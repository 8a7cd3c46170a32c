"""The five Special Infected, whose parts a pack's own Infected can borrow."""

from printkit.art.figures.infected.creatures.boomer import BOOMER
from printkit.art.figures.infected.creatures.hunter import HUNTER
from printkit.art.figures.infected.creatures.smoker import SMOKER
from printkit.art.figures.infected.creatures.tank import TANK
from printkit.art.figures.infected.creatures.witch import WITCH

BODIES = {"boomer": BOOMER, "smoker": SMOKER, "hunter": HUNTER, "witch": WITCH, "tank": TANK}
HEADS = {
    "swollen": BOOMER.head,
    "slack-jawed": SMOKER.head,
    "fanged": HUNTER.head,
    "veiled": WITCH.head,
    "brutish": TANK.head,
}
ARMS = {
    "bloated": BOOMER.arm,
    "sleeved": SMOKER.arm,
    "sinewy": HUNTER.arm,
    "wasted": WITCH.arm,
    "massive": TANK.arm,
}
HANDS = {
    "puffy": BOOMER.hand,
    "bony": SMOKER.hand,
    "claws": HUNTER.hand,
    "talons": WITCH.hand,
    "fists": TANK.hand,
}
