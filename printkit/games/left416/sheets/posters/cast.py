"""The people who act out every rule, and the props that mean the same on every poster."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from printkit.art.colour import Role
from printkit.art.figures.horde import townsperson
from printkit.art.figures.look import Look
from printkit.art.figures.survivors import survivor
from printkit.art.gear import GearDrawing
from printkit.art.geometry import Point
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Band, Prop
from printkit.games.left416.models.effects import Maul
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import Range
from printkit.games.left416.sheets.figures import figure_of
from printkit.i18n import gettext, ngettext

_PLAIN = Look(
    headwear="none", glasses="none", facial_hair="none", accessories=(), age="adult", wear="clean"
)
_ARMED = ("aim", "ready", "brace", "advance")
_EXPRESSIONS = {
    "stride": "smiling",
    "hit": "shouting",
    "wounded": "tired",
    "guard": "worried",
    "aim": "fierce",
}
# Many sheets show the same poses, so they are kept apart from the Survivors, who come in crowds.
_figure = lru_cache(maxsize=96)(survivor.__wrapped__)


@dataclass(frozen=True)
class Citizen:
    """The Infected come from the left, so a citizen faces left as a rule."""

    seed: str
    look: Look
    gun: str

    def __call__(
        self, pose: str, x: float = 0, *, away: bool = False, holding: GearDrawing | None = None
    ) -> Actor:
        """`away` turns their back on the Infected. In a fighting pose they hold their gun."""
        held = holding or (self.gun if pose in _ARMED else None)
        figure = _figure(self.look, self.seed, held, pose, _EXPRESSIONS.get(pose))
        return Actor(figure, x, flipped=not away)


def _citizen(seed: str, gun: str, **look: str) -> Citizen:
    return Citizen(seed, _PLAIN.model_copy(update=look), gun)


YOU = _citizen(
    "You", "uzi", build="average", features="feminine", face="oval", skin="tan", hair="ponytail",
    hair_colour="black", top="hoodie", top_colour="red", trim_colour="white",
    legwear="trousers", legwear_colour="khaki",
)  # fmt: skip
FRIEND = _citizen(
    "A friend", "shotgun", build="average", features="masculine", face="square", skin="dark",
    hair="crop", hair_colour="black", top="t-shirt", top_colour="sky", legwear="trousers",
    legwear_colour="denim",
)  # fmt: skip
NEIGHBOUR = _citizen(
    "A neighbour", "pistol", build="stocky", features="masculine", face="round", skin="fair",
    hair="receding", hair_colour="grey", age="old", facial_hair="moustache", top="cardigan",
    top_colour="green", legwear="trousers", legwear_colour="silver",
)  # fmt: skip


def infected(number: int, x: float = 0, pose: str | None = None) -> Actor:
    return Actor(townsperson(number, pose), x)


def crowd(leader: int, x: float = 0) -> tuple[Actor, Actor]:
    """The Horde, in a frame with little room: a townsperson at `x`, and the next one behind."""
    return infected(leader + 1, x - 30), infected(leader, x)


def pouncer(specials: Iterable[Special], pose: str = "crouch") -> Actor:
    """A Special that holds people down or, in a pack with none, one of the Horde."""
    found = next((each for each in specials if each.effect(Maul)), None)
    if found is None:
        return Actor(townsperson(6, "prowl" if pose == "crouch" else "swipe"))
    return Actor(figure_of(found, pose))


def ranges(left: float, width: float, *marked: Range) -> tuple[Band, ...]:
    """Close, Near and Far, from left to right."""
    return tuple(
        Band(each.label, left + width * index, left + width * (index + 1), each in marked)
        for index, each in enumerate(Range)
    )


def hits(count: int, centre: Point, size: float = 21) -> Prop:
    return props.tag(ngettext("{count} hit", "{count} hits", count), centre, Role.DANGER, size)


def nfa(centre: Point) -> Prop:
    return props.tag(gettext("NFA"), centre)


def more_tokens(count: int, centre: Point) -> Prop:
    return props.tag(ngettext("+{count} token", "+{count} tokens", count), centre, Role.DANGER)


@dataclass(frozen=True)
class ShownDice:
    """Dice for pictures, showing numbers that are true under the rules in force."""

    rules: Rules

    def passed(self, roller: Actor) -> Prop:
        return self.survivor(self.rules.lowest_score, roller)

    def failed(self, roller: Actor) -> Prop:
        return self.survivor(self.rules.die, roller)

    def survivor(self, number: int, roller: Actor) -> Prop:
        return props.die(self.rules.die, number, roller.above(22), "survivor")

    def infected(self, number: int, centre: Point) -> Prop:
        return props.die(self.rules.die, number, centre, "infected")
