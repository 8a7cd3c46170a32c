"""The numbers of the game must agree with each other."""

from itertools import pairwise

from printkit.games.left416.models.rules import Rules
from printkit.problems import Location, Problems

_ORDERED = (
    ("lowest_score", "highest_score"),
    ("highest_score", "die"),
    ("fewest_missions", "most_missions"),
    ("shortest_hours", "longest_hours"),
)


def check_house_rules(rules: Rules, problems: Problems) -> None:
    def refuse(message: str, *places: Location) -> None:
        # Of two numbers that clash, the user can only mend their own.
        where = next((place for place in places if not place.bundled), places[0])
        problems.error(where, "house-rules", message)

    for low, high in _ORDERED:
        if getattr(rules, low) > getattr(rules, high):
            refuse(
                f"`{low}` is {getattr(rules, low)}, and may not be above `{high}`, which is "
                f"{getattr(rules, high)}. Change one of them.",
                rules.at(low),
                rules.at(high),
            )
    least, most = 2 * rules.lowest_score, 2 * rules.highest_score
    if least <= most and not least <= rules.points <= most:
        refuse(
            f"Two scores of {rules.lowest_score} to {rules.highest_score} cannot add up to "
            f"{rules.points}. Set `points` from {least} to {most}, or change those limits.",
            *map(rules.at, ("points", "lowest_score", "highest_score")),
        )
    if rules.horde.ability > rules.horde.ceiling:
        refuse(
            f"HA cannot start at {rules.horde.ability} when its ceiling is {rules.horde.ceiling}. "
            "Lower `ability` or raise `ceiling`.",
            *map(rules.horde.at, ("ability", "ceiling")),
        )
    if len(rules.health) - rules.hard_mode.boxes_lost < 2:
        refuse(
            f"Hard Mode takes {rules.hard_mode.boxes_lost} of the {len(rules.health)} health "
            "boxes, and must leave 2. Add a box to `health`, or lower `boxes_lost`.",
            rules.hard_mode.at("boxes_lost"),
            rules.at("health"),
        )
    for weaker, stronger in pairwise(rules.ladder):
        if weaker.mean >= stronger.mean:
            refuse(
                f"Each step of the ladder must kill more than the last, and {stronger} does not "
                f"beat {weaker}. List them weakest first.",
                rules.at("ladder"),
            )
