"""The pictures on the posters, by the ids of the passages that they show."""

from dataclasses import replace

from printkit.art.colour import Role
from printkit.art.geometry import Box
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Band, Element, Prop, Scene, close_up, scene
from printkit.games.the_fight.arithmetic import carry
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Threat, Weapon
from printkit.games.the_fight.sheets import cast
from printkit.games.the_fight.sheets.art.dials import wheel_face
from printkit.games.the_fight.sheets.art.things import doorway
from printkit.i18n import gettext, ngettext

_DOOR_HEIGHT = 132
_SHOWN_IN_LINE = 3


def door(x: float, y: float = 0) -> Prop:
    return Prop(doorway, (x, y), _DOOR_HEIGHT)


def _dice(first: int, second: int, x: float, y: float, owner: str = "survivor") -> list[Prop]:
    return [
        props.die(6, face, (x + offset, y), owner, 24)
        for face, offset in ((first, -14), (second, 14))
    ]


def exchange(content: Content) -> dict[str, Scene]:
    foe = content.commonest
    listener = cast.hero(content, 2, "guard", "hunting-rifle")
    gunner = cast.hero(content, 2, "aim", "hunting-rifle")
    (target,) = cast.line_of(foe, 1, gunner, 24)
    caller = cast.hero(content, 0, "point", "revolver")
    answer = replace(cast.hero(content, 1, "ready", "shotgun"), flipped=True).after(caller, 44)
    bitten = cast.hero(content, 0, "hit")
    (biter,) = cast.line_of(foe, 1, bitten, -12)
    holder = cast.hero(content, 1, "aim", "shotgun")
    dial = wheel_face(len(content.rules.wheel))
    wheel = Prop(lambda mm: dial.fitted(Box.around((0, 0), mm, mm)), (-78, -58), 104)
    wounds = ngettext("{count} wound", "{count} wounds", content.rules.wounds_from(foe.kind))
    return {
        "hero": scene(holder, props.gunfire(holder), *cast.line_of(foe, 2, holder, 26, -14)),
        "step-tell": scene(door(100), props.icon("noise", (100, -62), 42, Role.DANGER), listener),
        "step-declare": scene(
            caller, answer, props.speech("crosshair", caller, 30), props.speech("door", answer, 30)
        ),
        "step-resolve": scene(
            gunner,
            target,
            props.gunfire(gunner),
            props.impact(target.at((4, -62)), 26),
            *_dice(5, 3, gunner.tip[0], -112),
        ),
        "step-contact": scene(
            props.impact((24, -68), 52),
            bitten,
            biter,
            props.tag(wounds, (26, -116), Role.DANGER),
        ),
        "step-wheel": scene(
            wheel, *(Actor(cast.threat(foe, n), 12 + n * 38, 0, True) for n in (1, 0))
        ),
    }


def actions(content: Content) -> dict[str, Scene]:
    foe, rules = content.commonest, content.rules
    runner, loader = cast.hero(content, 4, "run"), cast.hero(content, 5, "ready", "shotgun")
    dodger = replace(cast.hero(content, 0, "flee"), flipped=True)
    striker, waverer = cast.hero(content, 3, "charge", "axe"), cast.hero(content, 2, "sneak")

    def squares(count: int, x: float) -> Prop:
        words = ngettext("{count} square", "{count} squares", count)
        return props.tag(words, (x, -128), Role.SIGNAL)

    shots = ngettext("{count} shot", "{count} shots", rules.shots)
    return {
        "house-move": scene(runner, props.arrow((40, -40), (104, -40)), squares(rules.pace, 36)),
        "house-reload": scene(
            loader, props.gear("ammo-box", (72, -20), 52), props.tag(shots, (36, -128), Role.SIGNAL)
        ),
        "house-dodge": scene(
            dodger, *cast.line_of(foe, 1, dodger, 4), props.arrow((50, -120), (-24, -120), 0.14)
        ),
        "house-reach": scene(striker, *cast.line_of(foe, 1, striker, -8), squares(1, 36)),
        "house-horde": scene(
            *(Actor(cast.threat(foe, n), n * 40 - 40, 0, True) for n in (3, 2)),
            props.arrow((-4, -40), (-52, -40)),
            squares(foe.moves, 26),
        ),
        "house-hesitate": scene(
            waverer, *cast.line_of(foe, 1, waverer, 22), props.speech("question", waverer, 30)
        ),
    }


def specimen(threat: Threat) -> Scene:
    return Scene((Actor(cast.threat(threat)),), least_height=104)


def line(content: Content) -> Scene:
    holder = cast.hero(content, 1, "aim", "shotgun")
    friend = replace(cast.hero(content, 2, "aim", "hunting-rifle"), x=-56)
    near = content.rules.doorway
    front = cast.line_of(content.commonest, near, holder, 16, -20)
    edge = front[-1].bounds.right + 2
    rest = [
        Actor(cast.threat(content.commonest, near + n), edge + 52 + n * 40, 0, True)
        for n in range(4)
    ]
    bands = (
        Band(gettext("In contact"), holder.bounds.right + 8, edge, marked=True),
        Band(gettext("Waiting their turn"), edge, rest[-1].bounds.right),
    )
    actors: list[Element] = [*reversed(rest), door(edge - 18), *reversed(front), friend, holder]
    return scene(*actors, props.gunfire(holder), bands=bands)


def hitting(content: Content) -> Scene:
    gunner = cast.hero(content, 2, "aim", "hunting-rifle")
    (target,) = cast.line_of(content.commonest, 1, gunner, 44)
    impact = props.impact(target.at((4, -62)), 30)
    dice = _dice(6, 6, gunner.tip[0] + 14, -106, "plain")  # a player's would match the sky
    return scene(gunner, target, props.gunfire(gunner), impact, *dice)


def carrying(content: Content, weapon: Weapon) -> Scene:
    """One hit on a line, with what each body takes over its head."""
    foe = content.commonest
    gunner = cast.hero(content, 2, "aim" if weapon.fires else "charge", weapon.picture)
    bodies = cast.line_of(foe, _SHOWN_IN_LINE, gunner, 8, -12)
    down, on_next = carry(weapon.damage, foe.toughness)
    marks = []
    for n, body in enumerate(bodies):
        above = body.bounds.centre[0], -116
        if n < down:
            marks += [
                props.impact(body.at((4, -60)), 36),
                props.icon("skull", above, 24, Role.DANGER),
            ]
        elif n == down and on_next:
            marks.append(props.tag(f"−{on_next}", above, Role.SIGNAL, 22))
    return Scene((*reversed(bodies), gunner, *marks), least_height=132, least_width=235)


def going_down(content: Content) -> dict[str, Scene]:
    foe = content.commonest
    hurt = cast.hero(content, -1, "wounded", mood="afraid")  # gritted teeth would read as a smile
    lying = cast.hero(content, -1, "pinned")
    medic = replace(cast.hero(content, 0, "tend"), flipped=True).after(hurt, -24)
    (looming,) = cast.line_of(foe, 1, lying, -14)
    helper = replace(cast.hero(content, 0, "run"), x=-72)
    guard = replace(cast.hero(content, 1, "aim", "shotgun"), x=medic.bounds.right + 14)
    return {
        "hero": scene(hurt, medic, guard, props.gunfire(guard)),
        "down-floor": Scene((hurt, props.speech("exclamation", hurt, 30)), least_height=100),
        "down-guard": close_up(looming, lying, helper),
        "down-rescue": Scene((hurt, medic, *_dice(4, 5, 26, -92)), least_height=100),
    }
