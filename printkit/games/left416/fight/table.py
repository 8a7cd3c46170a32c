"""What every part of the engine shares: the rules, the dice, the players and the log."""

from dataclasses import dataclass, field
from typing import Literal

from printkit.games.left416.fight.choices import GmPolicy, SurvivorPolicy
from printkit.games.left416.fight.dice import Die
from printkit.games.left416.fight.events import Event, Rolled, Treated
from printkit.games.left416.fight.pieces import Fighter, Roll
from printkit.games.left416.models.gear import FirstAid
from printkit.games.left416.models.rules import Rules


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    die: Die
    survivors: SurvivorPolicy
    gm: GmPolicy
    log: list[Event] = field(default_factory=list)

    def test(self, fighter: Fighter, ability: Literal["FA", "NFA"]) -> Roll:
        """A modifier changes the score. A bonus also lifts a passing die, as far as it can."""
        modifier, fighter.modifier = fighter.modifier, 0
        score = (fighter.fa if ability == "FA" else fighter.nfa) + modifier
        face = self.die(self.rules.die)
        roll = Roll(face, max(face, min(face + modifier, score)), score)
        self.log.append(Rolled(fighter, ability, roll))
        return roll

    def treat(self, medic: Fighter, item: FirstAid, patient: Fighter) -> None:
        medic.first_aid.remove(item)
        patient.hits = item.hits_after(patient.hits)
        self.log.append(Treated(medic, patient, item))
