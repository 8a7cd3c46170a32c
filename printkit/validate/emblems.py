"""Warns when the last row of a table changes the emblem of somebody in a later table."""

from typing import Any

from printkit.art.signs.badges import badges, spare_emblem
from printkit.problems import Problems
from printkit.validate.catalogue import Catalogue
from printkit.wording import quoted


def check_last_rows(cast: Catalogue[Any], problems: Problems) -> None:
    """No way of dealing can keep every emblem both unique and unmoved as several tables grow."""
    rows = (who for who in cast if who.is_row and hasattr(getattr(who, "look", None), "emblem"))
    last_rows = {(who.at("name").file, who.at("name").cell): who for who in rows}
    for row in [who for who in list(last_rows.values())[:-1] if not who.look.emblem]:
        others = Catalogue(cast.kind, (who for who in cast if who is not row))
        before, after = badges(others), badges(cast)
        moved = next((who for who in others if before[who.id] != after[who.id]), None)
        if moved and (spare := spare_emblem(others, row.id)):
            problems.warn(
                row.at("name"),
                "emblem-moved",
                f"This row changes the emblem of {quoted(moved.name)}, whose pieces may be printed "
                f"already. To change nobody's, give it `{spare}` in an Emblem column.",
            )
