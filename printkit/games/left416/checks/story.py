"""A scenario's people, hooks, handouts and extra Fights."""

from dataclasses import dataclass
from functools import partial

from printkit.games.left416.checks.library import Library
from printkit.games.left416.checks.references import find_among
from printkit.games.left416.models.scenarios import Mission, Scenario
from printkit.games.left416.models.story import MAX_COLUMNS
from printkit.options import Options
from printkit.plan.own_pictures import check_pictures
from printkit.problems import Problems, where_of
from printkit.validate.models import unless_broken
from printkit.wording import quoted, suggestion


@dataclass(frozen=True)
class StoryChecks:
    library: Library
    options: Options
    problems: Problems

    def run(self) -> None:
        self.library.scenarios.check(self.people, self.extras, self.missions)

    def people(self, scenario: Scenario) -> None:
        seen = set()
        for person in scenario.people:
            if person.id in seen:
                message = f"This scenario already has {quoted(person.name)}. Rename one."
                self.problems.error(person.at("name"), "duplicate", message)
            seen.add(person.id)
            with unless_broken():
                check_pictures(person, person.pictures, self.options, self.problems)

    def extras(self, scenario: Scenario) -> None:
        for extra in scenario.extras:
            for name in extra.finds:
                find_among(name, self.problems, self.library.weapons, self.library.first_aid)

    def missions(self, scenario: Scenario) -> None:
        for mission in scenario.missions:
            for rule in (partial(self.meetings, scenario), self.hooks, self.tables):
                with unless_broken():
                    rule(mission)

    def meetings(self, scenario: Scenario, mission: Mission) -> None:
        for name in mission.meets:
            if name not in scenario.cast:
                remedy = suggestion(name, [person.name for person in scenario.people])
                self.problems.error(
                    where_of(name) or mission.at("meets"),
                    "unknown-reference",
                    f"There is no {quoted(name)} among this scenario's people."
                    + (remedy or " Add them under `people`."),
                )

    def hooks(self, mission: Mission) -> None:
        """A hook may outlive its Survivor, whom a later pack can omit or rename."""
        survivors = self.library.survivors
        for hook in mission.hooks:
            if not hook.where.bundled and not survivors.why_absent(hook.survivor):
                survivors.find(hook.survivor, self.problems)

    def tables(self, mission: Mission) -> None:
        for handout in mission.handouts:
            head, *_ = handout.cells or [[]]
            for row, cells in zip(handout.rows, handout.cells, strict=True):
                if len(cells) > MAX_COLUMNS:
                    message = f"This row has {len(cells)} cells; the limit is {MAX_COLUMNS}."
                elif len(cells) != len(head):
                    message = f"This row has {len(cells)} cells, and the first has {len(head)}."
                else:
                    continue
                where = where_of(row) or handout.at("rows")
                self.problems.error(where, "table", f"{message} Each `|` starts a new cell.")
