"""The leaflet's pictures. Its steps are acted by the same people as the posters'."""

from dataclasses import replace

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.horde import townsperson
from printkit.art.figures.parts import Figure
from printkit.art.geometry import Box, ellipse
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Element, Scene, scene
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.sheets.posters.cast import (
    FRIEND,
    NEIGHBOUR,
    YOU,
    crowd,
    hits,
    infected,
    more_tokens,
)
from printkit.i18n import gettext

_HERO_SIZE, _FRONT_WIDTH = 1.55, 176  # the front panel, in figure units
_MISSIONS_SHOWN = 3


def step_scenes(rules: Rules) -> dict[str, Scene]:
    """By the id of the passage that each illustrates."""
    speaker, shooter = YOU("point", away=True), YOU("aim", 130)
    introducing, confessing = YOU("beckon", away=True), YOU("flee", 110, away=True)
    return {
        "intro-roles": scene(
            infected(3, -62), *crowd(1), props.tag(gettext("The GM"), (-30, -116), Role.DANGER),
            YOU("ready", 96), FRIEND("ready", 144), NEIGHBOUR("ready", 192),
            props.tag(gettext("Everyone else"), (144, -116), Role.SIGNAL),
        ),
        "play-choose": scene(
            props.icon("card", (-108, -46), 56), props.arrow((-72, -46), (-34, -46)),
            introducing, props.speech("flag", introducing), FRIEND("ready", 104),
            NEIGHBOUR("ready", 150),
        ),
        "intro-campaign": _journey(),
        "play-speak": scene(
            NEIGHBOUR("ready", -92, away=True), FRIEND("ready", -48, away=True), speaker,
            props.speech("helicopter", speaker), props.arrow((56, -44), (104, -44)),
            props.sign("safety", "door", (134, -44), 46),
        ),
        "test-roll": _rolls(rules),
        "danger-failure": scene(
            *crowd(9, -80), YOU("hit", away=True), props.gear("ammo-box", (56, -14), 40),
            props.impact((56, -58), 48), props.icon("noise", (56, -58), 20),
            props.die(rules.die, rules.die, (122, -78), "survivor"),
            more_tokens(rules.danger.failure, (122, -36)),
        ),
        "fight-roll": scene(
            infected(2, -62), *crowd(4), props.impact((30, -66), 34), shooter,
            props.gunfire(shooter), props.tag(gettext("Pass"), (184, -38), Role.SAFE),
            props.die(rules.die, rules.lowest_score, (184, -78), "survivor"),
        ),
        "fight-hits": scene(
            props.die(rules.die, rules.horde.ability, (-82, -78), "infected"),
            props.tag(gettext("Pass"), (-82, -38), Role.SAFE),
            props.impact((40, -64), 46), YOU("hit", 58),
            *crowd(7), props.die(rules.die, rules.die, (124, -78), "survivor"), hits(1, (124, -38)),
        ),
        "revelation-use": scene(
            *crowd(10, -50), FRIEND("aim", 36), confessing, props.speech("exclamation", confessing),
            props.sign("safety", "run", (186, -34), 40),
        ),
    }  # fmt: skip


def step_picture(step: Scene, box: Box, number: Box) -> Group:
    """The action keeps clear of the step's number."""
    return step.fitted(box.width, box.height, within=box._replace(left=number.right - 2))


def line_up(figures: list[Figure], box: Box) -> Group:
    row = scene(*(Actor(figure, 58 * place) for place, figure in enumerate(figures)))
    return replace(row, least_height=0).fitted(box.width, box.height)


def front_picture(hero: Figure, box: Box) -> Group:
    """One Survivor, close to, with the Horde on their heels."""
    width, height = box.width, box.height
    scale = min(width / _FRONT_WIDTH, height / (118 * _HERO_SIZE))
    frame = Box.sized(-width / 2, 4 * scale - height, width, height)
    chasing = [(3, -36, -26, 0.74), (5, -74, -24, 0.8), (1, -60, -10, 1.0)]
    actors = [Actor(townsperson(n), x, y, size=size) for n, x, y, size in chasing]
    leader = Actor(hero, size=_HERO_SIZE)
    actors.append(replace(leader, x=min(10, frame.right / scale - 2 - leader.bounds.right)))
    town = props.skyline(width, 46 * scale)
    picture = group(
        Shape(ellipse((0, frame.top + width / 2), width / 2), Role.WASH),
        town.moved(frame.left, -24 * scale - town.bounds.height),
        Shape(Box(frame.left, -26 * scale, frame.right, frame.bottom).polygon, Role.PANEL),
        (actor.drawn(scale) for actor in actors),
    )
    return picture.clipped(frame).moved(-frame.left, -frame.top)


def _journey() -> Scene:
    stops = [("house", gettext("Safe House"))] * _MISSIONS_SHOWN + [
        ("helicopter", gettext("Rescue"))
    ]
    staged: list[Element] = []
    for place, (pictogram, name) in enumerate(stops):
        x = 104 * place
        staged += [props.sign("safety", pictogram, (x, -60), 50), props.tag(name, (x, -17))]
        if place:
            staged += [
                props.arrow((x - 75, -60), (x - 29, -60)),
                props.icon("infected", (x - 52, -82), 26),
                props.tag(gettext("Mission"), (x - 52, -108), Role.SIGNAL),
            ]
    return scene(*staged)


def _rolls(rules: Rules) -> Scene:
    """Three throws against one score: under it, on it and over it."""
    score = min(max(rules.points // 2, 2), rules.die - 1)
    throws = ((score // 2, gettext("Pass"), Role.SAFE), (score, gettext("Best pass"), Role.SAFE))
    staged: list[Element] = [YOU("ready", -86, away=True)]
    staged.append(
        props.tag(gettext("With a score of {score}", score=score), (74, -106), Role.SIGNAL)
    )
    for place, (face, verdict, fill) in enumerate(
        (*throws, (score + 1, gettext("Fail"), Role.DANGER))
    ):
        staged.append(props.die(rules.die, face, (74 * place, -60), "survivor", 52))
        staged.append(props.tag(verdict, (74 * place, -17), fill))
    return scene(*staged)
