"""A scene for each effect, acted by whichever Special has it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import cast

from printkit.art.colour import Role
from printkit.art.figures import infected
from printkit.art.figures.infected import effects as art
from printkit.art.geometry import Point
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Band, Element, Painted, Scene, close_up, scene
from printkit.games.left416.models import effects
from printkit.games.left416.models.infected import Rolls, Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import Range
from printkit.games.left416.passages import Caption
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
        beast = self._actor("crouch" if self.special.effect(effects.Dormant) else "attack")
        if self.special.effect(effects.Drag):
            beast = self._actor("stand")
        return close_up(beast)

    def charge(self) -> Scene:
        """Bearing down on a Survivor."""
        beast = self._actor("attack")
        return close_up(YOU("flee", away=True).after(beast, -22), beast)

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

    def long_drag(self, drag: effects.Drag) -> Scene:
        """The victim at each range on the way in."""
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

    def _drag(self, _: effects.Drag, beast: Actor) -> Scene:
        holding, you = self._holding(beast)
        pull = props.arrow((you.x + 30, -96), (you.x - 40, -96))
        return scene(*holding, pull)

    def _maul(self, maul: effects.Maul, beast: Actor) -> Scene:
        holding, you = self._holding(beast)
        blow = props.impact((you.head[0] - 14, you.head[1] - 12), 46)
        return scene(blow, *holding, hits(maul.hits, (you.head[0] + 8, -92)))

    def _release(self, _: effects.Release, beast: Actor) -> Scene:
        holding, you = self._holding(beast, sitting=True)
        friend = FRIEND("shove").after(you, -12)
        test = nfa((friend.head[0] - 42, -118))
        return scene(friend, *holding, self._shown.passed(friend), test)

    def _shield(self, shield: effects.Shield, beast: Actor) -> Scene:
        holding, you = self._holding(beast)
        friend = FRIEND("brace").after(you, 12)
        stray = props.impact((you.x + 6, you.bounds.top / 2), 26)
        harm = hits(shield.hits, (you.x + 4, -104))
        shot = friend, props.gunfire(friend), self._shown.failed(friend)
        return scene(*holding, stray, *shot, harm)

    def _stun(self, stun: effects.Stun, beast: Actor) -> Scene:
        you = YOU("wounded").after(beast, -6)
        rubble = Painted(art.debris((you.x - 22, -70), 20))
        lost = props.tag(gettext("No go"), (you.x, -102), Role.SIGNAL)
        return scene(beast, you, rubble, lost, *self._contest(stun, beast, you, over=lost))

    def _strike(self, strike: effects.Strike, beast: Actor) -> Scene:
        you = replace(YOU("hit").after(beast, -4), y=-6)
        blow = props.impact((you.x - 16, -62), 52)
        harm = hits(strike.hits, (you.x + 34, -44))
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
        look, seed = self.special.look, self.special.id
        size = min(1, _TALLEST / Actor(infected.special(look, seed, pose)).bounds.height)
        return Actor(infected.special(look, seed, pose), size=size)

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
        return self.special.effect(effects.Drag) is not None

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
        if attack.needs is effects.Needs.SUCCESS:
            return [self._shown.infected(self._roll, (beast.head[0] + 36, height))]
        theirs = props.die(self.rules.die, max(self._roll - 2, 1), (x + 22, height), "survivor")
        return [self._shown.infected(self._roll, (x - 22, height)), theirs]

    def _holding(self, beast: Actor, sitting: bool = False) -> tuple[tuple[Element, ...], Actor]:
        """It with its victim, and that victim."""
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
