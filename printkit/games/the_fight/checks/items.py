"""Characters, perks, weapons and threats must keep to the numbers."""

from collections.abc import Iterable
from dataclasses import dataclass

from printkit.fields import slug
from printkit.games.the_fight.arithmetic import clock_length, threshold
from printkit.games.the_fight.checks.names import check_distinct, check_known
from printkit.games.the_fight.content import Library
from printkit.games.the_fight.models.items import Character, Drawn, Perk, Threat, Weapon
from printkit.games.the_fight.models.rules import MOST_ROOM, MOST_SEGMENTS, Rules
from printkit.problems import Location, Problems, where_of


@dataclass(frozen=True)
class ItemChecks:
    """Each method is one rule, so that a broken field holds back only the rules that need it."""

    library: Library
    problems: Problems

    @property
    def rules(self) -> Rules:
        return self.library.rules

    def run(self) -> None:
        self.library.characters.check(
            self._brawn, self._skills, self._weapon, self._perks_held, self._stated_threshold
        )
        self.library.threats.check(self._kind, self._stated_band, self._look)
        self.library.weapons.check(self._weapon_skill)

    def _brawn(self, who: Character) -> None:
        if who.brawn > (most := self.rules.highest_brawn):
            message = f"Brawn runs from 0 to {most}, so {who.brawn} is too high. Try {most}."
            self.problems.error(who.at("brawn"), "brawn-too-high", message)

    def _skills(self, who: Character) -> None:
        check_distinct(who.skills, "skill", who.at("skills"), self.problems)
        for skill, rating in who.skills.items():
            check_known(skill, self.rules.skills, "skill", who.at("skills"), self.problems)
            if rating > (most := self.rules.highest_skill):
                message = (
                    f"Skills run from 0 to {most}, so {skill} {rating} is too high. Try {most}."
                )
                self.problems.error(where_of(skill) or who.at("skills"), "skill-too-high", message)

    def _weapon(self, who: Character) -> None:
        self.library.weapons.find(who.weapon, self.problems)

    def _perks_held(self, who: Character) -> None:
        held: list[Perk] = []
        for name in who.perks:
            perk = self.library.perks.find(name, self.problems)
            if perk is None:
                continue
            if perk in held:
                message = f"{perk.name} is listed twice, and a perk does not stack. Remove one."
                self.problems.error(where_of(name) or who.at("perks"), "repeated-perk", message)
            held.append(perk)

    def _stated_threshold(self, who: Character) -> None:
        if who.threshold is None or not all(name in self.library.perks for name in who.perks):
            return
        held = [self.library.perks[name] for name in who.perks]
        if who.threshold != (derived := threshold(who.brawn, held, self.rules)):
            bonuses = "".join(f" + {perk.name} {perk.threshold}" for perk in held if perk.threshold)
            self.problems.error(
                who.at("threshold"),
                "wrong-threshold",
                f"The threshold is {self.rules.threshold} + Brawn {who.brawn}{bonuses}, which is "
                f"{derived}, not {who.threshold}. Write {derived}, or leave `threshold` out.",
            )

    def _weapon_skill(self, weapon: Weapon) -> None:
        check_known(weapon.skill, self.rules.skills, "skill", weapon.at("skill"), self.problems)

    def _kind(self, threat: Threat) -> None:
        kinds = [each.kind for each in self.rules.contact]
        check_known(threat.kind, kinds, "kind", threat.at("kind"), self.problems)

    def _stated_band(self, threat: Threat) -> None:
        names, where = [band.name for band in self.rules.bands], threat.at("band")
        if threat.band is None or not check_known(threat.band, names, "band", where, self.problems):
            return
        stated = self.rules.band_called(threat.band)
        covering = [band.name for band in self.rules.bands if threat.rating in band.ratings]
        if covering and slug(stated.name) not in map(slug, covering):
            self.problems.error(
                where,
                "wrong-band",
                f"Rating {threat.rating} is {covering[0]}; {stated.name} is {stated.ratings}. "
                "Change the rating, or leave `band` out.",
            )

    def _look(self, threat: Threat) -> None:
        if threat.look.model_fields_set and threat.figure is not Drawn.MONSTER:
            message = (
                f"A {threat.figure} figure has no `look`. Remove it, or use `figure: monster`."
            )
            self.problems.error(threat.at("look"), "unused-look", message)


def check_perks(perks: Iterable[Perk], rules: Rules, home: Location, problems: Problems) -> None:
    """Anybody may buy them all, so together they must fit the track and the clock.

    `home` is blamed in place of a bundled perk, which only a house rule can have pushed over.
    """
    bought: list[Perk] = []
    for perk in perks:
        bought.append(perk)
        room, length = threshold(rules.highest_brawn, bought, rules), clock_length(bought, rules)
        if perk.threshold and room > MOST_ROOM:
            problems.error(
                home if perk.where.bundled else perk.at("threshold"),
                "threshold-too-high",
                f"With {perk.name}, a threshold can reach {room}; a Room Left track has "
                f"{MOST_ROOM} boxes. Lower its bonus, or the rules' `threshold`.",
            )
        if perk.bleed_out and length > MOST_SEGMENTS:
            problems.error(
                home if perk.where.bundled else perk.at("bleed_out"),
                "clock-too-long",
                f"With {perk.name}, bleeding out can take {length} exchanges; a clock has up to "
                f"{MOST_SEGMENTS} segments. Lower its bonus, or the rules' `bleed_out`.",
            )
