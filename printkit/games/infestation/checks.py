"""The game's own rules about content."""

from collections.abc import Iterable
from dataclasses import dataclass

from printkit.dice import Dice
from printkit.games.infestation.content import CORRIDOR, DOOR, JUNCTION, Library
from printkit.games.infestation.kit import chains
from printkit.games.infestation.models.people import MOST_CARRIED, Character, Draw, Role
from printkit.games.infestation.models.places import Chart, Scenario, Section, Tile
from printkit.games.infestation.models.tables import Table
from printkit.games.infestation.terrain.schemes import SCHEMES
from printkit.plan.print_guide import page_ranges
from printkit.problems import Location, Problems, where_of
from printkit.validate.models import unless_broken

_CUBE = Dice(1, 6)
_MOST_SCORES = 23  # bars that the chart of encounters has room for


@dataclass(frozen=True)
class Checks:
    library: Library
    home: Location  # blamed for what has been left out
    problems: Problems

    def run(self) -> None:
        self.library.tables.check(self._coverage, self._cube)
        self.library.charts.check(self._sections, self._storeys)
        self.library.roles.check(self._steps, self._load)
        self.library.characters.check(self._role, self._chosen_kit)
        self.library.tiles.check(self._furnishing)
        self.library.scenarios.check(self._map)
        self._encounters()
        if not self.problems.has_errors:
            self._explained_tables()

    def _coverage(self, table: Table) -> None:
        low, high = table.roll.lowest, table.roll.highest
        rule = f"A table gives one result for each score of its {table.roll}, {low} to {high}."
        taken: set[int] = set()
        for row in table.rows:
            scores = set(row.score.numbers(high))
            if impossible := {score for score in scores if not low <= score <= high}:
                message = f"Nobody can roll {_listed(impossible)}. {rule} Narrow this row."
                self.problems.error(row.at("score"), "table-range", message)
            if twice := scores & taken:
                message = f"An earlier row has {_listed(twice)} too. {rule} Narrow one of them."
                self.problems.error(row.at("score"), "table-overlap", message)
            taken |= scores
        if missing := set(range(low, high + 1)) - taken:
            message = f"No row covers {_listed(missing)}. {rule} Add a row, or widen one."
            self.problems.error(table.at("rows"), "table-gap", message)

    def _cube(self, table: Table) -> None:
        if table.die and table.roll != _CUBE:
            message = (
                f"A die to fold has six faces, so it cannot roll {table.roll}. "
                "Make the roll d6, or take out `die`."
            )
            self.problems.error(table.at("roll"), "die-faces", message)

    def _explained_tables(self) -> None:
        for name in (CORRIDOR, DOOR, JUNCTION):
            table = self.library.tables.get(name)
            if table is None:
                message = f"The references need the table `{name}`. Take it off `omit`."
                self.problems.error(self.home, "missing-table", message)
            elif table.roll != _CUBE:
                message = f"The references show `{name}` as a d6. Roll that, or rename this table."
                self.problems.error(table.at("roll"), "die-faces", message)

    def _sections(self, chart: Chart) -> None:
        for floor in chart.floors:
            with unless_broken():
                for section in floor.sections:
                    with unless_broken():
                        self._size(section)

    def _size(self, section: Section) -> None:
        most, width, length = self.library.rules.sections, section.width, section.length
        if (parts := most.needed_for(width, length)) > 1:
            message = (
                f"{section.name} is {width:g} × {length:g} inches, or {width * length:g} square "
                f"inches. A section is at most {most.area} square inches and {most.side} inches "
                f"a side. Divide it into {parts} or more."
            )
            longer = "width" if width >= length else "length"
            self.problems.error(section.at(longer), "section-size", message)

    def _storeys(self, chart: Chart) -> None:
        if chart.basements > len(chart.floors):
            message = (
                f"{chart.basements} basements are more than its floors, which include them. "
                f"Add floors, or make this {len(chart.floors)} or less."
            )
            self.problems.error(chart.at("basements"), "basements", message)
        for floor in chart.floors[:-1]:
            if not any(section.up for section in floor.sections):
                message = (
                    "Nothing leads from this floor to the one above. "
                    "Give one of its sections `up: stairs` or `up: ladder`."
                )
                self.problems.error(floor.where, "no-way-up", message)

    def _steps(self, role: Role) -> None:
        for before, draw in zip((None, *role.kit), role.kit, strict=False):
            with unless_broken():
                self._gives(draw, role)
            with unless_broken():
                if draw.otherwise and (before is None or before.chance == 1):
                    message = (
                        "`otherwise` is for those who missed the step before, which nobody can. "
                        "Put a step with a `chance` before this one, or take `otherwise` out."
                    )
                    self.problems.error(draw.at("otherwise"), "never-rolled", message)

    def _gives(self, draw: Draw, role: Role) -> None:
        if not draw.size:
            message = "This step gives nothing. Name some `gear`, or a `table` to roll on."
            self.problems.error(draw.where, "empty-step", message)
        table = self.library.tables.find(draw.table, self.problems) if draw.table else None
        # A pack may omit the gear of a bundled role that nobody plays.
        played = (self.library.roles.get(who.role) for who in self.library.characters)
        gear = draw.gear if not role.where.bundled or role in played else ()
        for name in (*gear, *(row.result for row in (table.rows if table else ()))):
            self.library.gear.find(name, self.problems)

    def _load(self, role: Role) -> None:
        most = sum(max(draw.size for draw in chain) for chain in chains(role))
        if most > MOST_CARRIED:
            message = (
                f"This can roll {most} pieces of gear; a card has room for {MOST_CARRIED}. "
                "Take some out."
            )
            self.problems.error(role.at("kit"), "overloaded", message)

    def _role(self, character: Character) -> None:
        self.library.roles.find(character.role, self.problems)

    def _chosen_kit(self, character: Character) -> None:
        for name in character.kit:
            self.library.gear.find(name, self.problems)

    def _furnishing(self, tile: Tile) -> None:
        suited = [name for name, scheme in SCHEMES.items() if scheme.setting is tile.setting]
        for name in tile.furnish:
            if name not in suited:
                message = (
                    f"`{name}` does not suit the setting `{tile.setting}`. "
                    f"Choose from: {', '.join(suited)}."
                )
                self.problems.error(where_of(name) or tile.at("furnish"), "furnishing", message)

    def _map(self, scenario: Scenario) -> None:
        if scenario.where.bundled:
            return  # A pack may omit its tiles, and then has no briefing.
        if scenario.briefing and not scenario.map:
            message = "A briefing is printed with its map. Add a `map`, or take this out."
            self.problems.error(scenario.at("briefing"), "no-map", message)
        taken = set()
        for laid in scenario.map:
            self.library.tiles.find(laid.tile, self.problems)
            if (laid.column, laid.row) in taken:
                message = "An earlier tile lies here. Give this one another `column` or `row`."
                self.problems.error(laid.where, "tiles-overlap", message)
            taken.add((laid.column, laid.row))

    def _encounters(self) -> None:
        encounters = self.library.rules.encounters
        roll, quiet = encounters.roll, encounters.quiet
        if roll.highest - roll.lowest >= _MOST_SCORES:
            message = f"The reference charts up to {_MOST_SCORES} scores. Roll less than {roll}."
            self.problems.error(encounters.at("roll"), "encounter-roll", message)
        elif not set(quiet.numbers(roll.highest)) <= set(range(roll.lowest, roll.highest + 1)):
            message = (
                f"{roll} cannot roll all of the quiet scores, {quiet}. "
                f"Keep `quiet` within {roll.lowest} to {roll.highest}."
            )
            typed = encounters.at("roll" if encounters.at("quiet").bundled else "quiet")
            self.problems.error(typed, "table-range", message)


def _listed(scores: Iterable[int]) -> str:
    return page_ranges(sorted(scores))
