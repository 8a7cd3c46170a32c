"""Achievements' subjects and tallies."""

import re
from dataclasses import dataclass

from printkit.games.left416.checks.library import Library
from printkit.games.left416.checks.references import find_among
from printkit.games.left416.models.achievements import MAX_ACHIEVEMENTS, Achievement, Event
from printkit.problems import Problems

_NUMBER = re.compile(r"(?<![\w:])\d[\d,]{0,8}(?![\w:])")


@dataclass(frozen=True)
class AchievementChecks:
    library: Library
    problems: Problems

    def run(self) -> None:
        achievements = self.library.achievements
        achievements.check(self.subject, self.tally, self.at_once)
        if len(achievements) > MAX_ACHIEVEMENTS:
            self.problems.error(
                tuple(achievements)[MAX_ACHIEVEMENTS].where,
                "limit",
                f"There are {len(achievements)} achievements; a pack may have "
                f"{MAX_ACHIEVEMENTS}. List some under `omit` in pack.yaml.",
            )

    def subject(self, achievement: Achievement) -> None:
        if achievement.subject is None:
            return
        library = self.library
        if achievement.event in (Event.USE, Event.GIVE):
            find_among(achievement.subject, self.problems, library.weapons, library.first_aid)
        else:
            kinds = (library.specials, library.weapons, library.first_aid)
            find_among(achievement.subject, self.problems, *kinds)

    def tally(self, achievement: Achievement) -> None:
        stated = [int(number.replace(",", "")) for number in _NUMBER.findall(achievement.text)]
        tallied = achievement.count > 1 and "{{" not in achievement.text
        if tallied and stated and achievement.count not in stated:
            self.problems.error(
                achievement.at("count"),
                "tally",
                f"The text asks for {stated[0]} but `count` is {achievement.count}; a tally must "
                "match its text. Write `{{ count }}` in the text.",
            )

    def at_once(self, achievement: Achievement) -> None:
        if achievement.at_once and achievement.count == 1:
            self.problems.error(
                achievement.at("at_once"),
                "tally",
                "`at_once` needs a number to reach in one action. Add a `count` above 1.",
            )
