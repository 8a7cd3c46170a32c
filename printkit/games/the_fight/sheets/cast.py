"""How the crew and the threats are drawn, so that every sheet shows the same ones."""

from functools import partial

from printkit.art.figures.horde import hound, townsperson
from printkit.art.figures.infected import special
from printkit.art.figures.parts import Figure
from printkit.art.gear import GearDrawing
from printkit.art.scenes.staging import Actor
from printkit.games.decks import whole_figure
from printkit.games.figures import Likeness
from printkit.games.game import Pictures
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Character, Drawn, Threat
from printkit.games.the_fight.sheets.art.things import bottle
from printkit.plan.decks.cards import Picture

# The townspeople who play each part, by number, and the poses that they take in turn.
_PARTS = {
    Drawn.WALKER: ((9, 5, 17, 16, 8, 20, 1, 22), ("reach", "shamble", "lurch", "stagger", "swipe")),
    Drawn.RUNNER: ((7, 21, 6, 23), ("sprint", "rush", "lunge")),
    Drawn.ARMOURED: ((38, 12, 64), ("reach", "swipe", "lurch")),
}


def likeness(content: Content, who: Character) -> Likeness:
    return Likeness.of(who, content.characters, content.weapons[who.weapon].picture)


def hero(
    content: Content,
    number: int,
    pose: str,
    weapon: GearDrawing | None = None,
    mood: str | None = None,
) -> Actor:
    """One of the crew, playing a part with whatever the scene puts in their hands."""
    who = content.crew[number % len(content.crew)]
    return Actor(likeness(content, who).holding(weapon).figure(pose, mood))


def threat(what: Threat, number: int = 0) -> Figure:
    """Among the townspeople, each number is another person."""
    if what.figure is Drawn.MONSTER:
        return special(what.look, what.id)
    if what.figure is Drawn.HOUND:
        return hound()
    people, poses = _PARTS[what.figure]
    return townsperson(people[number % len(people)], poses[number % len(people) % len(poses)])


def pictures(content: Content) -> Pictures:
    """The threats and perks, for decks."""
    yield from ((each, whole_figure(partial(threat, each))) for each in content.threats)
    yield from ((each, Picture(partial(bottle, each))) for each in content.perks)


def line_of(
    what: Threat, count: int, behind: Actor, gap: float, spacing: float = -6
) -> list[Actor]:
    """A queue that faces `behind`, from its front."""
    queue = [behind]
    for number in range(count):
        body = Actor(threat(what, number), flipped=True)
        queue.append(body.after(queue[-1], spacing if number else gap))
    return queue[1:]
