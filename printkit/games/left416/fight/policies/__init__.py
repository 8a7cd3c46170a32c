"""How simulated players choose. The engine works with any that fit its protocols."""

from printkit.games.left416.fight.policies.gm import RecklessGm, SensibleGm
from printkit.games.left416.fight.policies.survivors import RecklessSurvivors, SensibleSurvivors
from printkit.games.left416.fight.state import GmPolicy, SurvivorPolicy

SURVIVORS: dict[str, SurvivorPolicy] = {
    "sensible": SensibleSurvivors(),
    "reckless": RecklessSurvivors(),
}
GMS: dict[str, GmPolicy] = {"sensible": SensibleGm(), "reckless": RecklessGm()}
