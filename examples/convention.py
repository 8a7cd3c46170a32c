"""Builds a quick pack for each of four convention tables, each with its own scenario and cast.

Run `python examples/convention.py`. Name kinds of sheet after it, such as `card`, for just those.
"""

import sys
from pathlib import Path

import printkit

TABLES = {
    "hospital": ["Bill", "Zoey", "Louis", "Francis"],
    "station": ["Marisol", "Odette", "Tariq", "Hana"],
    "farm": ["Zoey", "Tariq", "Odette"],
    "airport": ["Bill", "Hana"],
}

for number, (scenario, cast) in enumerate(TABLES.items(), 1):
    built = printkit.build(
        "left-416-dead",
        scenario=scenario,
        survivors=cast,
        players=len(cast),
        quick=True,
        paper="letter",
        only=sys.argv[1:],
        out=Path("output", f"table-{number}"),
    )
    print(f"Table {number}: {built.files[0]}")
