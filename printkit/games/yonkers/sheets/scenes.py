"""The scenes that teach the rules, by the ids of the passages that caption them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.parts import Figure
from printkit.art.geometry import Box, Point
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Prop, Scene, scene
from printkit.art.signs import arrow
from printkit.games.figures import Likeness, slow_zombie
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.sheets import cast
from printkit.i18n import gettext

HUMAN, ZOMBIE = "survivor", "infected"  # whose die it is

_LEAD = 14  # the zombie that most frames follow
_BRICK = Pigment.of("#d99a82")
_OTHERS = (19, 24, 4, 11)


def queue(
    figures: Iterable[Figure], step: float, start: float = 0, *, flipped: bool = False
) -> list[Actor]:
    return [Actor(each, start + n * step, flipped=flipped) for n, each in enumerate(figures)]


def distance(left: float, right: float, y: float, centimetres: int) -> Prop:
    """A double arrow with its length on it."""
    size = 21
    half = (right - left) / 2 / size

    def draw(mm: float) -> Group:
        arrows = (arrow((0, 0), (way * half * mm, 0), mm / 8) for way in (-1, 1))
        return group(
            arrows, props.plaque(gettext("{length} cm", length=centimetres), mm, Role.SIGNAL)
        )

    return Prop(draw, ((left + right) / 2, y), size)


def _zombie(pose: str, x: float, *, flipped: bool = True, number: int = _LEAD) -> Actor:
    return Actor(slow_zombie(number, pose), x, flipped=flipped)


def _private(table: Table) -> Likeness:
    return cast.soldiers(table, 4)[-1]


def _walk(x: float) -> Prop:
    return props.arrow((x, -26), (x + 62, -26))


def _wall(x: float) -> Prop:
    """To block the line of sight."""

    def draw(mm: float) -> Group:
        course = mm / 12
        whole = Box(-2.5 * course, -mm, 2.5 * course, 0)
        bricks = (
            Box.sized((2 * n - 3.5 + row % 2) * course, row * course - mm, 2 * course, course)
            for row, n in product(range(12), range(3))
        )
        laid = (Shape(brick.polygon, _BRICK, Role.MUTED) for brick in bricks)
        return group(group(laid).clipped(whole), Shape(whole.polygon, stroke=Role.INK, width=0.3))

    return Prop(draw, (x, 0), 100)


def movement(table: Table) -> dict[str, Scene]:
    zombies = table.rules.zombies
    _, civilian = cast.civilians(table, 2)
    star = _zombie("reach", 0, flipped=False)
    follower = _zombie("shamble", 0, flipped=False)
    groaner = _zombie("howl", 215, flipped=False, number=_OTHERS[0])
    shooter = Actor(_private(table).figure("aim"), 215)
    strays = [
        _zombie("shamble", 70 * n + 20, flipped=n < 2, number=who)
        for n, who in enumerate((_LEAD, *_OTHERS[:3]))
    ]
    return {
        "move-down": scene(
            _zombie("pinned", 10, flipped=False),
            _zombie("wounded", 130, flipped=False),
            _zombie("stagger", 260, flipped=False),
            props.tag(gettext("Lose a turn"), (10, -72)),
            props.tag(gettext("Rise"), (140, -84)),
            props.arrow((66, -34), (104, -34)),
            props.arrow((186, -34), (226, -34)),
        ),
        "move-sight": scene(
            star,
            Actor(civilian.figure("flee"), 250),
            props.speech("noise", star, 36),
            distance(82, 216, -66, zombies.sight),
            _walk(50),
        ),
        "move-groan": scene(
            follower,
            groaner,
            props.speech("noise", groaner, 36),
            distance(36, 182, -66, zombies.groan),
            _walk(50),
        ),
        "move-gunfire": scene(
            _wall(154),
            follower,
            shooter,
            props.gunfire(shooter),
            distance(36, 186, -112, zombies.gunfire),
            _walk(50),
        ),
        "move-idle": scene(
            *strays, props.arrow((-12, -26), (-50, -26)), props.arrow((258, -26), (296, -26))
        ),
    }


def _die(table: Table, number: int | str, centre: Point, owner: str) -> Prop:
    return props.die(table.rules.die, number, centre, owner, 32)


def headshots(table: Table) -> dict[str, Scene]:
    needs = min(table.rules.headshot.needs, table.rules.die)
    gunner, *_ = cast.soldiers(table, 1)
    hero = Actor(gunner.figure("aim"), 0)
    target, shot = _zombie("hit", 135), _zombie("hit", 0)
    shooter = Actor(_private(table).figure("aim"), 0)
    empty = Actor(_private(table).figure("ready", "afraid"), 0)
    return {
        "hero": scene(
            hero, props.gunfire(hero), props.impact(target.head, 52, Role.DANGER), target
        ),
        "shot-roll": scene(
            shooter,
            props.gunfire(shooter, 16),
            _zombie("stagger", 98),
            _die(table, "?", (52, -116), HUMAN),
        ),
        "shot-kill": scene(
            props.impact(shot.head, 54, Role.DANGER), shot, _die(table, needs, (-44, -104), HUMAN)
        ),
        "shot-down": scene(_zombie("pinned", 0), _die(table, max(needs - 1, 1), (0, -84), HUMAN)),
        "shot-rise": scene(
            Actor(_private(table).figure("hit"), -62),
            _zombie("wounded", 22),
            props.sign("warning", "claw", (22, -92)),
        ),
        "ammo-roll": scene(empty, props.tag(gettext("Click"), (62, -96)), _zombie("reach", 118)),
    }


def grabs(table: Table) -> dict[str, Scene]:
    you, top = _private(table), table.rules.die

    def roll_off(pose: str, yours: int | str, theirs: int | str, gap: float, grip: str) -> Scene:
        return scene(
            Actor(cast.empty_handed(you, pose), 0),
            _zombie(grip, gap),
            _die(table, yours, (0, -122), HUMAN),
            _die(table, theirs, (gap, -122), ZOMBIE),
        )

    mobbed = roll_off("hit", top - 1, top // 2, 44, "reach")
    _, _, victim = cast.civilians(table, 3)
    return {
        "hero": scene(
            *queue((slow_zombie(n, "reach") for n in _OTHERS[1::-1]), 44, -92),
            Actor(cast.empty_handed(victim, "hit", "afraid"), 8),
            _zombie("reach", 58),
        ),
        "grab-contact": roll_off("guard", "?", "?", 58, "swipe"),
        "grab-held": roll_off("hit", top // 2, top - 1, 44, "reach"),
        "grab-free": roll_off("shove", top - 1, top // 2, 74, "hit"),
        "grab-more": replace(
            mobbed,
            elements=(
                _zombie("reach", -50, flipped=False, number=_OTHERS[0]),
                _die(table, top // 2, (-44, -122), ZOMBIE),
                *mobbed.elements,
            ),
        ),
        "bite-roll": scene(
            Actor(cast.empty_handed(you, "hit"), 0),
            _zombie("swipe", 56),
            _die(table, table.rules.infection, (-52, -88), HUMAN),
        ),
        "bite-collapse": scene(
            Actor(cast.empty_handed(you, "wounded"), 0),
            props.sign("warning", "infected", (48, -78)),
        ),
        "bite-rise": scene(
            Actor(cast.dead_soldier("reach"), 0), Actor(cast.empty_handed(victim, "flee"), 88)
        ),
    }


def mob(size: int) -> Scene:
    """So many zombies in a huddle, all drawn to one scale."""
    huddle = queue((slow_zombie(n, "reach") for n in (_LEAD, *_OTHERS)[:size]), 30, flipped=True)
    return Scene(tuple(reversed(huddle)), least_height=104, least_width=160)
