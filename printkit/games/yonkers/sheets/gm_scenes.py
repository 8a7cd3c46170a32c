"""The pictures on the GM's pages."""

from printkit.art.buildings.vehicles.rescue import RESCUES
from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, ellipse
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Scene, scene
from printkit.art.signs import arrow
from printkit.games.figures import slow_zombie
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.secret import Secret
from printkit.games.yonkers.sheets import cast
from printkit.games.yonkers.sheets.art.models import crate_picture, standing
from printkit.games.yonkers.sheets.art.pad import pad_from_above
from printkit.games.yonkers.sheets.scenes import queue
from printkit.i18n import gettext
from printkit.plan.pieces.buildings import building_picture
from printkit.theme import Theme

_PLAN_RADIUS = 32.0  # mm
_LONGEST_QUEUE = 14  # figures that are still large enough to make out


def vehicle(secret: Secret, theme: Theme) -> Group:
    """A stand-up's picture without its backdrop, or any other model as it looks once built."""
    if picture := secret.model.facade.picture:
        return group(RESCUES[picture].draw(), shared=True)
    return building_picture(secret.model, theme)


def scenes(table: Table, secret: Secret, theme: Theme) -> dict[str, Scene]:
    rescue = vehicle(secret, theme)
    leader, *_, private = cast.soldiers(table, 4)
    _, *civilians = cast.civilians(table, 3)
    caller = Actor(cast.empty_handed(private, "tend"), 0)
    shown = table.starting[: min(secret.to_win, _LONGEST_QUEUE)]
    aboard = (cast.likeness(table, each).figure() for each in shown)
    return {
        "hero": scene(standing(rescue, (110, -84), 104), Actor(leader.figure("beckon"), 0)),
        "find": scene(
            Actor(cast.empty_handed(private, "search"), 0),
            standing(crate_picture(theme), (76, 3), 50),
            props.gear(secret.drawing, (74, -80), 58),
        ),
        "call": scene(
            caller,
            props.gear(secret.drawing, (62, -26), 52),
            props.speech("clock", caller),
            props.tag(str(secret.delay), (44, -118), Role.SIGNAL, 22),
        ),
        "arrival": scene(
            standing(rescue, (6, -104), 58),
            Actor(slow_zombie(14, "howl"), 0),
            props.sign("prohibition", "infected", (56, -56), 44),
        ),
        "boarding": scene(
            standing(rescue, (0, 0), 84),
            *(
                Actor(each.figure("run"), -52 + 40 * n, size=0.5)
                for n, each in enumerate(civilians)
            ),
            props.tag(
                gettext("{points} AP", points=secret.boarding_cost), (0, -122), Role.SIGNAL, 36
            ),
        ),
        "win": Scene(tuple(queue(aboard, 40)), least_height=108),
    }


def zone_plan(table: Table, secret: Secret) -> Group:
    """The pad from above, and the ring that frightens the pilot."""
    board = table.rules.board
    scale = _PLAN_RADIUS / max(secret.nerve, board.pad * 0.75)
    side, ring = board.pad * scale, secret.nerve * scale
    zone = Box.around((0, 0), side, side)
    takes_off = gettext("{length} cm: takes off", length=secret.nerve)
    clear = gettext("Whole pad: clear")
    return group(
        Shape(ellipse((0, 0), ring), Role.PANEL),
        pad_from_above(side).moved(-side / 2, -side / 2),
        Shape(ellipse((0, 0), ring), stroke=Role.INK, width=0.45, dash=(2, 1.3)),
        Shape(zone.polygon, stroke=Role.DANGER, width=0.9, sharp=True),
        arrow((0, 0), (0, ring), 0.6),
        props.plaque(takes_off, 4.6).moved(0, ring * 0.7),
        props.plaque(clear, 4.6, Role.DANGER).moved(0, zone.top - 3.4),
    )
