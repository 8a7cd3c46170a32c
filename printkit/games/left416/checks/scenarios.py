"""Scenarios: Mission counts, token budgets, allotments and references."""

from collections import Counter
from dataclasses import dataclass

from printkit.art.gear import GEAR
from printkit.art.settings import OBJECTS
from printkit.fields import slug
from printkit.games.left416.checks.library import Library
from printkit.games.left416.checks.references import find_among
from printkit.games.left416.missions import least_tokens, required_specials
from printkit.games.left416.models.effects import Dormant
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.scenarios import Fight, Mission, Scenario
from printkit.games.left416.models.set_pieces import SetPiece, TimeUp
from printkit.games.left416.models.terms import Slot
from printkit.problems import Problems
from printkit.validate.catalogue import Catalogue
from printkit.validate.models import unless_broken
from printkit.wording import did_you_mean, quoted


@dataclass(frozen=True)
class ScenarioChecks:
    library: Library
    players: int
    problems: Problems

    def run(self) -> None:
        self.library.scenarios.check(
            self.mission_count, self.buildings, self.objects, self.missions, self.deadlines
        )

    def mission_count(self, scenario: Scenario) -> None:
        count, rules = len(scenario.missions), self.library.rules
        if not rules.fewest_missions <= count <= rules.most_missions:
            short = rules.fewest_missions - count
            remedy = f"Add {short}" if short > 0 else f"Remove {count - rules.most_missions}"
            self.problems.error(
                scenario.at("missions"),
                "mission-count",
                f"A Campaign has {rules.fewest_missions} to {rules.most_missions} Missions, and "
                f"this has {count}. {remedy}.",
            )

    def buildings(self, scenario: Scenario) -> None:
        for name in scenario.buildings:
            self.library.buildings.find(name, self.problems)
        for mission in scenario.missions:
            with unless_broken():
                for name in mission.buildings:
                    self.library.buildings.find(name, self.problems)

    def objects(self, scenario: Scenario) -> None:
        for fight in (fight for each in scenario.missions for fight in each.fights):
            with unless_broken():
                for piece in fight.set_pieces:
                    self._object(scenario, piece)

    def _object(self, scenario: Scenario, piece: SetPiece) -> None:
        name, library = piece.object, self.library
        if name is None and piece.object_name:
            message = "`object_name` needs an object to go with. Add `object`."
            self.problems.error(piece.at("object_name"), "set-piece", message)
        if not isinstance(name, str) or slug(name) in (*OBJECTS, *GEAR):
            return
        among = library.buildings, library.weapons, library.first_aid, scenario.cast
        misses = Problems()
        if not find_among(name, misses, *among) and misses:
            names = [*OBJECTS, *GEAR, *(item.name for items in among for item in items)]
            omitted = "".join(items.why_absent(name) for items in among)
            self.problems.error(
                piece.at("object"),
                "unknown-reference",
                f"There is no object called {quoted(name)}.{omitted or did_you_mean(name, names)} "
                "Name a building, gear, one of `people`, a picture file, or one of: "
                f"{', '.join(OBJECTS)}.",
            )

    def missions(self, scenario: Scenario) -> None:
        for mission in scenario.missions:
            for rule in (self.fights, self.temptations, self.budget):
                with unless_broken():
                    rule(mission)

    def fights(self, mission: Mission) -> None:
        for fight in mission.fights:
            for rule in (self.specials, self.fixed_weapon, self.size, self.timing, self.effects):
                with unless_broken():
                    rule(fight)

    def specials(self, fight: Fight) -> None:
        for name in (*fight.requires, *fight.specials):
            self.library.specials.find(name, self.problems)
        required = self._required(fight)
        for special in required:
            if special.effect(Dormant) and required.count(special) > 1:
                self.problems.error(
                    fight.at("requires"),
                    "allotment",
                    f"{quoted(special.name)} enters only as a Fight starts, and only one of a "
                    "kind appears at a time. Move the second to another Fight.",
                )

    def fixed_weapon(self, fight: Fight) -> None:
        if not fight.fixed_weapon:
            return
        offer = [weapon.name for weapon in self.library.weapons if weapon.slot is Slot.FIXED]
        weapon = self.library.weapons.find(fight.fixed_weapon, self.problems, offer)
        if weapon and weapon.slot is not Slot.FIXED:
            self.problems.error(
                fight.at("fixed_weapon"),
                "slot",
                f"{quoted(weapon.name)} has the slot `{weapon.slot}`, not `fixed`. Name a fixed "
                "weapon, or offer this one in a temptation's `finds`.",
            )

    def size(self, fight: Fight) -> None:
        least = least_tokens(self._required(fight))
        if fight.tokens and "share" in fight.model_fields_set:
            message = "A Fight has a `share` or exact `tokens`, not both. Remove one."
        elif fight.tokens and fight.tokens < least:
            message = (
                f"This Fight needs {least} tokens, for the Specials it requires and one of Horde, "
                f"but has {fight.tokens}. Raise `tokens`, or move a Special to `specials`."
            )
        else:
            return
        self.problems.error(fight.at("tokens"), "token-budget", message)

    def deadlines(self, scenario: Scenario) -> None:
        for fight in [fight for each in scenario.missions for fight in each.fights][:-1]:
            with unless_broken():
                if fight.clock and fight.deadline:
                    self.problems.error(
                        fight.clock.at("then"),
                        "set-piece",
                        "The rescue can leave only in the last Fight of the last Mission. Use "
                        "`all-are-hit` or `way-opens` here.",
                    )

    def timing(self, fight: Fight) -> None:
        """Nothing may be due after the clock has ended the Fight."""
        last = fight.deadline or fight.time_up(TimeUp.WAY_OPENS)
        if not last:
            return
        late = f"but the clock ends the Fight after round {last}. Move it, or lengthen the clock."
        if (waves := fight.waves) and max(waves.rounds) > last:
            message = f"A wave is due in round {max(waves.rounds)}, {late}"
            self.problems.error(waves.at("rounds"), "set-piece", message)
        if (hazard := fight.hazard) and hazard.from_round > last:
            message = f"The hazard starts in round {hazard.from_round}, {late}"
            self.problems.error(hazard.at("from_round"), "set-piece", message)
        if not (task := fight.task):
            return
        if not fight.deadline:
            message = "A `way-opens` clock wins the Fight, task or no task. Remove one of them."
            self.problems.error(fight.at("task"), "set-piece", message)
        elif task.hold_until > last:
            message = f"The task cannot win until round {task.hold_until}, {late}"
            self.problems.error(task.at("hold_until"), "set-piece", message)
        elif task.needed(self.players) > last * self.players:
            self.problems.error(
                task.at("passes"),
                "set-piece",
                f"The task needs {task.needed(self.players)} passes, and a table of {self.players} "
                f"has only {last * self.players} goes before the rescue leaves. Lower `passes`, "
                "and use `per_survivor` for larger tables.",
            )

    def effects(self, fight: Fight) -> None:
        if (hazard := fight.hazard) and not (hazard.hits or hazard.penalty):
            message = "This hazard does nothing. Give it `hits` or a `penalty`."
            self.problems.error(hazard.at("hits"), "set-piece", message)
        if (machine := fight.machine) and not (machine.tokens or machine.kills or machine.penalty):
            message = "This machine does nothing. Give it `tokens`, `kills` or a `penalty`."
            self.problems.error(machine.at("tokens"), "set-piece", message)

    def budget(self, mission: Mission) -> None:
        rules = self.library.rules
        required = required_specials(mission.fights, self.players, self.library.specials)
        needs = [
            fight.tokens or least_tokens(cast)
            for fight, cast in zip(mission.fights, required, strict=True)
        ]
        if sum(needs) > rules.tokens(self.players):
            largest = mission.fights[needs.index(max(needs))]
            self.problems.error(
                largest.at("tokens" if largest.tokens else "requires"),
                "token-budget",
                f"The Fights of {quoted(mission.name)} need {sum(needs)} tokens; at "
                f"{rules.tokens_per_survivor} a Survivor, a table of {self.players} has "
                f"{rules.tokens(self.players)}. Use `share` and `specials`, which suit any table.",
            )

    def temptations(self, mission: Mission) -> None:
        library, most = self.library, self.library.rules.danger.blatant
        for temptation in mission.temptations:
            with unless_broken():
                for name in temptation.finds:
                    find_among(name, self.problems, library.weapons, library.first_aid)
            with unless_broken():
                if temptation.tokens > most:
                    self.problems.error(
                        temptation.at("tokens"),
                        "token-budget",
                        f"This gives the GM {temptation.tokens} tokens; the most blatant Dangerous "
                        f"Action gives {most}. Use {most}.",
                    )

    def _required(self, fight: Fight) -> list[Special]:
        return list(filter(None, map(self.library.specials.get, fight.requires)))


def check_required_specials(
    scenario: Scenario, specials: Catalogue[Special], players: int, problems: Problems
) -> None:
    """Warns if the table is too small for a Special that the story depends on."""
    for mission in scenario.missions:
        wanted: Counter[str] = Counter()
        for fight in mission.fights:
            for special in filter(None, map(specials.get, fight.requires)):
                wanted[special.id] += 1
                if wanted[special.id] > special.allotment(players):
                    problems.warn(
                        fight.at("requires"),
                        "small-table",
                        f"{quoted(fight.name)} needs a {special.name}, which a table of {players} "
                        "cannot afford there, so it will only be heard. Play with "
                        f"{wanted[special.id] * special.one_per} or more, or choose another "
                        "scenario.",
                    )
