"""The town that ships with printkit."""

from printkit.problems import Problems
from printkit.validate.buildings import Building
from printkit.validate.opening import open_pack

_problems = Problems()
TOWN = open_pack("left-416-dead", _problems).items("buildings", Building, _problems)
