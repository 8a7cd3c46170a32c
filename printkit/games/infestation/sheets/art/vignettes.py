"""The picture on a scenario card: one for each place that a scenario can name."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from printkit.art.buildings.facades.clutter import heap
from printkit.art.buildings.vehicles import air, land
from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, line
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Element
from printkit.games.infestation.models.places import Place
from printkit.games.infestation.models.rules import Door
from printkit.games.infestation.sheets.art import landmarks, scenery
from printkit.games.infestation.sheets.art.actors import dead, person
from printkit.games.infestation.sheets.art.landmarks import front, landmark
from printkit.theme import Theme

_ACROSS, _FLOOR = 340, 7  # figure units

Staged = Sequence[Element]


def vignette(place: Place, frame: Box, theme: Theme) -> Group:
    scale = frame.width / _ACROSS
    ground = Shape(line((0, 0), (frame.width, 0)), stroke=Role.INK, width=0.25)
    acted = group(ground, (element.drawn(scale) for element in _STAGED[place](theme)))
    return acted.moved(frame.left, frame.bottom - _FLOOR * scale).clipped(frame)


def _firing(part: str, x: float, gear: str) -> tuple[Element, Element]:
    shooter = person(part, "aim", x, gear)
    return shooter, props.gunfire(shooter)


def _turned(actor: Actor) -> Actor:
    return replace(actor, flipped=True)


def _spaceport(_: Theme) -> Staged:
    return (
        landmark(group(landmarks.gantry(), landmarks.rocket()), 268),
        dead("mechanic", 32, left=False),
        dead("office", 80, "sprint", left=False),
        person("clerk", "flee", 146),
        person("officer", "run", 202, "pistol"),
    )


def _school(theme: Theme) -> Staged:
    return (
        front("school-bus", 4, 30, theme),
        person("sister", "beckon", 30),
        _turned(person("girl", "run", 192)),
        _turned(person("boy", "flee", 230)),
        dead("farmer", 318),
        dead("cardigan", 284, "reach"),
    )


def _laboratory(_: Theme) -> Staged:
    return (
        *(landmark(landmarks.vat(broken=x > 200), x) for x in (34, 92, 300)),
        person("scientist", "sneak", 150, "torch"),
        dead("lab-coat", 246, "lunge"),
    )


def _landing(_: Theme) -> Staged:
    return (
        landmark(landmarks.saucer(), 84),
        person("alien", "guard", 84, "energy-pistol"),
        *_firing("alien", 178, "energy-rifle"),
        dead("shirt", 292, "stagger"),
    )


def _mall(theme: Theme) -> Staged:
    return (
        front("mall", 56, 31, theme),
        person("ganger", "swagger", 34, "bat"),
        dead("apron", 300, "shamble"),
    )


def _cordon(_: Theme) -> Staged:
    return (
        landmark(land.carrier(), -60, size=0.36),
        *_firing("trooper", 110, "assault-rifle"),
        *_firing("arbites", 170, "auto-shotgun"),
        dead("hoodie", 308, "shamble"),
        dead("suit", 268, "stagger"),
    )


def _street(theme: Theme) -> Staged:
    return (
        props.fire((296, -30), 84),
        front("car", 206, 38, theme),
        person("cook", "ready", 34, "machete"),
        person("granny", "aim", 88, "shotgun"),
        person("ganger", "throw", 160, "molotov"),
        dead("vest", 246, "howl"),
    )


def _hospital(theme: Theme) -> Staged:
    return (
        front("ward", -4, 31, theme),
        dead("scrubs", 28, "reach", left=False),
        dead("lab-coat", 196, "lunge", left=False),
        person("medic", "flee", 286, "first-aid-kit"),
    )


def _bus(theme: Theme) -> Staged:
    return (
        front("bus", 104, 34, theme),
        dead("sports", 34, "sprint", left=False),
        person("worker", "run", 110, "fuel-can"),
    )


def _siege(theme: Theme) -> Staged:
    return (
        front("post", -70, 31, theme),
        *_firing("officer", 136, "shotgun"),
        front("barricade", 88, 40, theme),
        dead("biker", 314),
        dead("firefighter", 282),
        dead("t-shirt", 246, "lunge"),
    )


def _roof(_: Theme) -> Staged:
    climbers = (dead("office", 34, "reach", left=False), person("clerk", "run", 90))
    return (
        landmark(landmarks.rooftop(-10, 350), 0),
        landmark(air.helicopter(), 128, -22, 0.21),
        *(replace(actor, y=-22, size=0.9) for actor in climbers),
    )


def _reunion(_: Theme) -> Staged:
    smitten = person("robber", "hit", 76, "revolver")
    return (
        smitten,
        props.icon("heart", (146, -92), 38, Role.DANGER),
        dead("dress", 210, "reach"),
        dead("suit", 288, "shamble"),
    )


def _vault(_: Theme) -> Staged:
    return (
        scenery.scenery(scenery.door(Door.VAULT), (58, 0)),
        _turned(person("robber", "sneak", 128, "crowbar")),
        person("ganger", "guard", 190, "uzi"),
        dead("police", 290, "reach"),
    )


def _depot(theme: Theme) -> Staged:
    return (
        front("depot", 130, 31, theme),
        front("crate", 4, 42, theme),
        landmark(heap("drums"), 312, size=0.5),
        _turned(person("firefighter", "run", 96, "ammo-box")),
        dead("hi-vis", 178, "lunge"),
    )


def _sewer(_: Theme) -> Staged:
    scout = person("worker", "aim", 84, "shotgun")
    return (
        scenery.scenery(scenery.tunnel(0, _ACROSS)),
        scenery.beam(scout.tip, _ACROSS),
        scout,
        dead("prisoner", 300),
        dead("trench-coat", 240, "prowl"),
        replace(scenery.water(0, _ACROSS, 18), centre=(0, _FLOOR)),
    )


_STAGED: dict[Place, Callable[[Theme], Staged]] = {
    Place.SPACEPORT: _spaceport,
    Place.SCHOOL: _school,
    Place.LABORATORY: _laboratory,
    Place.LANDING: _landing,
    Place.MALL: _mall,
    Place.CORDON: _cordon,
    Place.STREET: _street,
    Place.HOSPITAL: _hospital,
    Place.BUS: _bus,
    Place.SIEGE: _siege,
    Place.ROOF: _roof,
    Place.REUNION: _reunion,
    Place.VAULT: _vault,
    Place.DEPOT: _depot,
    Place.SEWER: _sewer,
}
