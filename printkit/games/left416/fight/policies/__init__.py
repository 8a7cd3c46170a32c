"""How simulated players choose. The engine works with any that fit `choices.py`."""

from printkit.games.left416.fight.choices import GmPolicy, SurvivorPolicy
from printkit.games.left416.fight.policies.gm import RecklessGm, SensibleGm
from printkit.games.left416.fight.policies.survivors import RecklessSurvivors, SensibleSurvivors

SURVIVORS: dict[str, SurvivorPolicy] = {
    "sensible": SensibleSurvivors(),
    "reckless": RecklessSurvivors(),
}
GMS: dict[str, GmPolicy] = {"sensible": SensibleGm(), "reckless": RecklessGm()}
