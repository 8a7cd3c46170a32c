"""A scene for each effect, acted by whichever Special has it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise
from typing import cast

from printkit.art.colour import Role
from printkit.art.figures import infected
from printkit.art.figures.infected import effects as art
from printkit.art.geometry import Point, bearing
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Band, Element, Painted, Scene, close_up, scene
from printkit.games.left416.models import effects
from printkit.games.left416.models.infected import Rolls, Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import Range
from printkit.games.left416.passages import Caption
from printkit.games.left416.sheets.figures import figure_of
from printkit.games.left416.sheets.posters.cast import (
    FRIEND,
    NEIGHBOUR,
    YOU,
    ShownDice,
    hits,
    more_tokens,
    nfa,
    ranges,
)
from printkit.i18n import gettext, ngettext

_LOOMING = 1.15  # its size as the hero of a diagram
_OVERHEAD = -124
_TALLEST_RIDER, _SHOULDERS = 96, (-17, 3)  # and where it sits, from its victim's face
_TALLEST = 150  # a larger Special is drawn smaller in a frame, to leave the Survivors legible


# Its pose in each step, and another for when the frame before has that one.
_POSES = {
    "target": ("stand", "crouch"),
    "dormant": ("crouch", "stand"),
    "waking": ("stand", "attack"),
    "dodge": ("crouch", "attack"),
    "maul": ("crouch", "attack"),
    "release": ("stand", "crouch"),
    "shield": ("crouch", "attack"),
    "stun": ("attack", "crouch"),
    "strike": ("attack", "crouch"),
    "acid": ("attack", "crouch"),
    "depart": ("stand", "crouch"),
}


@dataclass(frozen=True)
class SpecialScenes:
    special: Special
    captions: tuple[Caption, ...]
    rules: Rules

    @cached_property
    def steps(self) -> list[Scene]:
        """A frame for each caption, staged by the method that its id names."""
        frames, pose = [], ""
        for step in self.captions:
            usual, other = _POSES.get(step.id, ("attack", "stand"))
            pose = other if pose == usual else usual
            frames.append(getattr(self, f"_{step.id}")(step.effect, self._actor(pose)))
        return frames

    def portrait(self) -> Scene:
        """Alone, at its most typical."""
        if self.special.effect(effects.Dormant):
            return close_up(self._hero("crouch"))
        return close_up(self._hero("stand" if self.special.has_tongue else "attack"))

    def chase(self) -> Scene:
        """Bearing down on a Survivor."""
        beast = self._hero("attack")
        if self.special.portrait:
            return close_up(beast)
        you = YOU("flee", away=True).after(beast, -22)
        if not self.special.effect(effects.Acid):
            return close_up(you, beast)
        return close_up(Painted(art.puddle((beast.x + 4, 0), 46)), you, beast)

    def splash(self, spew: effects.Spew) -> Scene:
        """Across all three ranges, with two at Near and one out of the way."""
        beast = self._actor("attack")
        beast = replace(beast, size=beast.size * _LOOMING)
        bands = ranges(beast.bounds.right - 14, 90, Range.NEAR)
        near, far = bands[1].middle, bands[2].middle
        toll = ngettext("+{count} token each", "+{count} tokens each", spew.tokens)
        victims = YOU("hit", near - 20), FRIEND("hit", near + 10)
        return scene(
            NEIGHBOUR("ready", far + 6),
            *reversed(victims),
            Painted(art.bile(self._mouth(beast), (near - 24, -66))),
            *(Painted(art.splash((victim.x + 4, -58), 13)) for victim in victims),
            beast,
            props.tag(toll, (near, -117), Role.DANGER, 12),
            props.tag(gettext("Dry"), (far + 6, -117), Role.SAFE, 12),
            bands=bands,
        )

    def long_drag(self, drag: effects.Haul) -> Scene:
        """The victim at each range on the way."""
        if not self._reels_in:
            return self._journey(drag)
        beast = self._actor("attack")
        bands = ranges(beast.bounds.right + 6, 165, Range.CLOSE)
        stops = [YOU("dragged", bands[i].middle, away=True) for i in (*range(2, 0, -drag.steps), 0)]
        pulls = (
            props.arrow((start.x - 34, -92), (end.x + 4, -92), 0.16)
            for start, end in pairwise(stops)
        )
        harm = [hits(drag.hits, (stops[-1].x - 26, -104))] if drag.hits else []
        tongues = [
            Painted(art.tongue(start, _waist(stop), 10))
            for start, stop in zip(
                (*map(_waist, stops[1:]), self._mouth(beast)), stops, strict=True
            )
        ]
        staged = (each for pair in zip(stops, tongues, strict=True) for each in pair)
        return scene(*staged, beast, *pulls, *harm, bands=bands)

    def reach(self, frenzy: effects.Frenzy, round_number: int) -> Scene:
        """Its Target at the nearest range that is safe that round, or caught at Far."""
        beast = self._actor("attack")
        reached = frenzy.reaches(round_number)
        bands = ranges(beast.bounds.right + 4, 150, *reached)
        marks = [hits(frenzy.hits, (band.left + 40, -84), 27) for band in bands if band.marked]
        caught = len(reached) == len(bands)
        if caught:
            target = YOU("hit", bands[-1].right - 48)
        else:
            target = YOU("flee", bands[len(reached)].left + 46, away=True)
            marks.append(props.tag(gettext("Safe"), (target.x + 70, -84), Role.SAFE, 27))
        end = target.x - 40 if caught else bands[len(reached)].left - 6
        lunge = props.arrow((bands[0].left + 8, -42), (end, -42), width=9)
        return replace(scene(beast, lunge, target, *marks, bands=bands), least_height=106)

    def _journey(self, haul: effects.Haul) -> Scene:
        """It and its victim together, at each range from the farthest to where it takes them."""
        bands, end = ranges(0, 190, haul.towards), tuple(Range).index(haul.towards)
        start, way = (2, -1) if end == 0 else (0, 1)
        stops = [bands[index] for index in (*range(start, end, way * haul.steps), end)]
        pairs = (self._hauling(haul, band.middle, way) for band in stops)
        moves = (
            props.arrow((one.middle + 62 * way, -100), (other.middle - 62 * way, -100), 0.16)
            for one, other in pairwise(stops)
        )
        harm = [hits(haul.hits, (stops[-1].middle + 66 * way, -104))] if haul.hits else []
        return scene(*chain(*pairs), *moves, *harm, bands=bands)

    # The steps of a briefing

    def _target(self, _: None, beast: Actor) -> Scene:
        if self.special.targets == "range":
            bands = ranges(beast.bounds.right + 2, 46, Range.NEAR)
            pick = props.arrow(beast.above(4), (bands[1].middle - 12, -132), 0.18)
            aim = props.icon("crosshair", (bands[1].middle, -118), 24)
            return scene(beast, YOU("ready", bands[1].middle + 4), pick, aim, bands=bands)
        you = YOU("ready").after(beast, 22)
        sight = props.icon("crosshair", you.above(18), 30, Role.DANGER)
        pick = props.arrow(self._brow(beast), (you.head[0] - 20, sight.centre[1]), 0.2)
        return scene(beast, you, pick, sight)

    def _spew(self, spew: effects.Spew, beast: Actor) -> Scene:
        you = YOU("hit").after(beast, 14)
        gush = Painted(art.bile(self._mouth(beast), (you.x - 2, -66)))
        dice = self._contest(spew, beast, you)
        clear = min(die.bounds.top for die in dice) - 12 if len(dice) > 1 else _OVERHEAD
        return scene(you, gush, beast, *dice, *_toll(spew, you, clear))

    def _burst(self, burst: effects.Burst, _: Actor) -> Scene:
        return self._death(burst.range, Painted(art.burst((-40, -52), 50)), burst)

    def _smoke(self, smoke: effects.Smoke, _: Actor) -> Scene:
        return self._death(smoke.range, Painted(art.smoke((-36, -52), 46)), smoke)

    def _dodge(self, _: effects.Dodge, beast: Actor) -> Scene:
        friend = FRIEND("aim").after(beast, 26)
        low = self._shown.survivor(max(self._roll - 2, 1), friend)
        own = self._shown.infected(max(self._roll, 2), (beast.bounds.right - 20, low.centre[1]))
        miss = props.tag(gettext("Miss"), (friend.tip[0] - 2, -40))
        return scene(beast, friend, props.gunfire(friend), own, low, miss)

    def _pin(self, pin: effects.Pin, beast: Actor) -> Scene:
        if self._reels_in:
            you = YOU("hit", away=True).after(beast, 34)
            coil = Painted(art.tongue(self._mouth(beast), (you.x - 3, -62), 11))
            return scene(you, coil, beast, *self._contest(pin, beast, you))
        you = YOU("hit").after(beast, -8)
        blow = props.impact((you.x - 14, -66), 56)
        return scene(blow, you, beast, *self._contest(pin, beast, you))

    def _drag(self, haul: effects.Haul, beast: Actor) -> Scene:
        way = -1 if haul.towards is Range.CLOSE else 1
        if self._reels_in:
            holding, you = self._holding(beast)
            return scene(*holding, props.arrow((you.x + 30, -96), (you.x - 40, -96)))
        end = props.tag(haul.towards.label, (74 * way, -124))
        move = props.arrow((44 * way, -100), (104 * way, -100))
        return scene(*self._hauling(haul, 0, way), move, end)

    _ride = _drag

    def _charge(self, charge: effects.Charge, beast: Actor) -> Scene:
        """It runs in from Far with its Target before it, and leaves a bystander on the ground."""
        bands = ranges(0, 96, Range.CLOSE)
        you = replace(YOU("hit", 24, away=True), y=-10)
        beast = replace(beast, flipped=True).after(you, -12)
        friend = FRIEND("wounded", bands[2].middle + 14)
        dust = Painted(art.dust((beast.bounds.right - 30, 0), 24))
        run = props.arrow((bands[2].left + 8, -124), (bands[0].middle + 22, -124))
        lost = props.tag(gettext("No go"), (friend.x, -80), Role.SIGNAL)
        die = self._shown.infected(self._roll, (bands[2].middle, -124))
        blow = props.impact((you.x + 18, -62), 54)
        return scene(dust, friend, blow, you, beast, run, lost, die, bands=bands)

    def _acid(self, acid: effects.Acid, beast: Actor) -> Scene:
        you = YOU("guard").after(beast, 52)
        (x, y), end = self._mouth(beast), (you.x - 22, 0)
        heading = bearing((x, y), end)
        gobs = (
            art.gob((x + (end[0] - x) * far, y * (1 - far**1.6)), size, heading + turn)
            for far, size, turn in ((0.24, 8, -28), (0.68, 14, 0))
        )
        pool = Painted(art.puddle((you.x - 8, 0), 38))
        return scene(beast, you, pool, *map(Painted, gobs), *self._contest(acid, beast, you))

    def _pool(self, _: None, __: Actor) -> Scene:
        acid, you = cast(effects.Acid, self.special.effect(effects.Acid)), YOU("hit")
        friend = FRIEND("run", away=True).after(you, 26)
        safe = props.tag(gettext("Safe"), (friend.x, -120), Role.SAFE)
        pool = Painted(art.puddle((-4, 0), 48))
        return scene(you, pool, friend, hits(acid.hits, (0, -120)), safe)

    def _maul(self, maul: effects.Maul, beast: Actor) -> Scene:
        holding, you = self._holding(beast)
        blow = props.impact((you.head[0] - 14, you.head[1] - 12), 46)
        return scene(
            blow, *holding, hits(maul.hits, (you.head[0] + 8, min(-92, holding[0].bounds.top - 12)))
        )

    def _release(self, _: effects.Release, beast: Actor) -> Scene:
        holding, you = self._holding(beast, sitting=True)
        friend = FRIEND("shove").after(you, -12)
        test = nfa((friend.head[0] + (42 if self.special.effect(effects.Ride) else -42), -118))
        return scene(friend, *holding, self._shown.passed(friend), test)

    def _shield(self, shield: effects.Shield, beast: Actor) -> Scene:
        holding, you = self._holding(beast)
        friend = FRIEND("brace").after(you, 12)
        stray = props.impact((you.x + 6, you.bounds.top / 2), 26)
        harm = hits(shield.hits, (you.x + 4, min(-104, holding[0].bounds.top - 12)))
        shot = friend, props.gunfire(friend), self._shown.failed(friend)
        return scene(*holding, stray, *shot, harm)

    def _stun(self, stun: effects.Stun, beast: Actor) -> Scene:
        you = YOU("wounded").after(beast, -6)
        where, throws = (you.x - 22, -70), figure_of(self.special).throws
        blow = Painted(art.debris(where, 20)) if throws else props.impact(where, 36)
        lost = props.tag(gettext("No go"), (you.x, -102), Role.SIGNAL)
        return scene(beast, you, blow, lost, *self._contest(stun, beast, you, over=lost))

    def _strike(self, strike: effects.Strike, beast: Actor) -> Scene:
        you = replace(YOU("hit").after(beast, -4), y=-6)
        blow = props.impact((you.x - 16, -62), 52)
        harm = hits(strike.hits, (you.x + 30, -16))
        return scene(blow, you, beast, harm, *self._contest(strike, beast, you))

    def _dormant(self, _: effects.Dormant, beast: Actor) -> Scene:
        you = YOU("sneak", away=True).after(beast, 10)
        hush = props.sign("prohibition", "torch", (beast.bounds.centre[0], beast.bounds.top - 30))
        return scene(beast, you, hush, self._shown.passed(you))

    def _waking(self, _: effects.Dormant, beast: Actor) -> Scene:
        you = YOU("hit").after(beast, 12)
        alarm = props.icon("exclamation", beast.above(18), 30, Role.DANGER)
        return scene(beast, you, alarm, self._shown.failed(you))

    def _frenzy(self, frenzy: effects.Frenzy, beast: Actor) -> Scene:
        you = YOU("guard").after(beast, -8)
        blow = props.impact((you.x - 12, -64), 46)
        return scene(blow, you, beast, hits(frenzy.hits, you.above(14)))

    def _depart(self, _: effects.Depart, beast: Actor) -> Scene:
        beast = replace(beast, flipped=True)
        you = YOU("fallen").after(beast, 6)
        away = props.arrow((you.x + 16, -104), (beast.x + 14, -104))
        return scene(beast, you, away, props.icon("skull", (you.x + 24, -52), 26))

    # What the steps share

    def _actor(self, pose: str) -> Actor:
        figure = figure_of(self.special, pose)
        return Actor(figure, size=min(1, _TALLEST / figure.bounds.height))

    def _hero(self, pose: str) -> Actor:
        """For its largest picture, which is its portrait if it has one."""
        if own := self.special.pictures:
            return Actor(infected.from_pictures(replace(own, front=own.face, back=None)))
        return self._actor(pose)

    def _mounted(self, you: Actor) -> Actor:
        """On their shoulders, facing as they do."""
        figure = figure_of(self.special, "ride")
        size = min(1, _TALLEST_RIDER / figure.bounds.height)
        rider = Actor(figure, flipped=you.flipped, size=size)
        (x, y), (back, down) = rider.at(figure.seat), _SHOULDERS
        back *= -1 if you.flipped else 1
        return replace(rider, x=you.head[0] + back - x, y=you.head[1] + down - y)

    def _hauling(self, haul: effects.Haul, x: float, way: int) -> tuple[Actor, Actor]:
        """It and its victim about `x`, going left or right."""
        if isinstance(haul, effects.Ride):
            you = YOU("flee", x, away=way > 0)
            return self._mounted(you), you
        you = YOU("dragged", x - 26 * way, away=way < 0)
        beast = replace(self._actor("stand"), flipped=way > 0)
        ahead = you.bounds.right - 22 - beast.bounds.left
        behind = you.bounds.left + 22 - beast.bounds.right
        return replace(beast, x=ahead if way > 0 else behind), you

    @staticmethod
    def _mouth(beast: Actor) -> Point:
        return beast.at(cast(infected.Special, beast.figure).mouth)

    def _brow(self, beast: Actor) -> Point:
        """Just clear of its head."""
        return beast.head[0] + 12, beast.head[1] - 28

    @cached_property
    def _shown(self) -> ShownDice:
        return ShownDice(self.rules)

    @property
    def _reels_in(self) -> bool:
        drag = self.special.effect(effects.Drag)
        return drag is not None and drag.towards is Range.CLOSE and self.special.has_tongue

    @property
    def _roll(self) -> int:
        """A die of its own that passes."""
        if self.special.rolls is Rolls.ALWAYS_PASSES:
            return self.rules.die * 3 // 4
        return min(self.rules.horde.ability, self.rules.die)

    def _contest(
        self, attack: effects.Attack, beast: Actor, victim: Actor, over: Element | None = None
    ) -> list[Element]:
        """Its passing die and, if that matters, the victim's lower one."""
        height = min(-128, beast.bounds.top + 16)
        x = (over or victim).bounds.centre[0]
        if beast.at((beast.figure.head.right, 0))[0] > x - 42:
            height = min(height, beast.at((0, beast.figure.head.top))[1] - 24)
        if attack.needs is effects.Needs.SUCCESS:
            return [self._shown.infected(self._roll, (beast.head[0] + 36, height))]
        theirs = props.die(self.rules.die, max(self._roll - 2, 1), (x + 22, height), "survivor")
        return [self._shown.infected(self._roll, (x - 22, height)), theirs]

    def _holding(self, beast: Actor, sitting: bool = False) -> tuple[tuple[Element, ...], Actor]:
        """It with its victim, and that victim."""
        if self.special.effect(effects.Ride):
            you = YOU("guard" if sitting else "hit", away=True)
            return (self._mounted(you), you), you
        if sitting:
            you = YOU("wounded").after(beast, 10 if self._reels_in else -14)
        elif self._reels_in:
            you = YOU("dragged", away=True).after(beast, 0)
        else:
            you = YOU("pinned", beast.bounds.right - 12)
        if not self._reels_in:
            return (you, replace(beast, y=-6)), you
        waist = (you.x, -20) if sitting else _waist(you)
        return (you, Painted(art.tongue(self._mouth(beast), waist, 10)), beast), you

    def _death(
        self, where: Range, remains: Painted, effect: effects.Burst | effects.Smoke
    ) -> Scene:
        bands = ranges(0, 52, where)
        caught, clear = _marked(bands), bands[0 if where is Range.FAR else -1]
        gun = FRIEND.gun if where is Range.FAR else "sniper-rifle"  # nothing else kills from Far
        you, friend = YOU("guard", caught.middle), FRIEND("aim", clear.middle + 12, holding=gun)
        shot = friend, props.gunfire(friend, 16)
        return scene(remains, you, *shot, *_toll(effect, you, _OVERHEAD), bands=bands)


def _toll(
    effect: effects.Spew | effects.Burst | effects.Smoke, victim: Actor, height: float
) -> Iterator[Element]:
    """The victim's penalty, and at `height` the tokens that they draw."""
    if effect.penalty:
        yield props.tag(f"−{effect.penalty}", (victim.x + 42, -96), Role.SIGNAL)
    if not isinstance(effect, effects.Smoke) and effect.tokens:
        yield more_tokens(effect.tokens, (victim.x + 16, height))


def _marked(bands: tuple[Band, ...]) -> Band:
    return next(band for band in bands if band.marked)


def _waist(dragged: Actor) -> Point:
    return dragged.x - 11, -42
