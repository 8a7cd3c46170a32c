"""Packs to time: the main one, with other Survivors."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path

Survivor = Mapping[str, object]

_MANIFEST = "title: Benchmark\nextends: left-416-dead\nomit:\n  survivors: all\n"
_OCCUPATIONS = ("Teacher", "Nurse", "Mechanic", "Chef", "Student", "Farmer", "Firefighter")
_PICTURES = ("torch", "bill", "moon", "", "chainsaw", "shop", "hunter", "")


def crowd(size: int) -> list[Survivor]:
    """A look is chosen from the name, so no two of them are drawn alike."""
    return [
        {
            "name": f"Citizen {number}",
            "concept": f"Weary {_OCCUPATIONS[number % len(_OCCUPATIONS)]}",
            "fa": 3 + number % 6,
            "nfa": 8 - number % 6,
            "main_weapon": "Uzi",
            "goal": f"Find out whether bus {number} got through.",
            "quote": "Single file, please.",
            "hair": "",
        }
        for number in range(1, size + 1)
    ]


def write_deck(folder: Path, size: int) -> Path:
    """A pack with one deck, in which no two cards are alike and three in four have a picture."""
    (folder / "decks").mkdir(parents=True)
    (folder / "pack.yaml").write_text("title: Benchmark\nextends: left-416-dead\n")
    with (folder / "decks" / "events.csv").open("w", newline="") as stream:
        table = csv.writer(stream)
        table.writerow(["Name", "Type", "Text", "Flavour", "Picture", "Cost"])
        for n in range(size):
            text = f"Everyone tests **NFA**, or takes {n} :hit:. " * (1 + n % 7)
            picture = _PICTURES[n % len(_PICTURES)]
            table.writerow([f"Event {n}", f"Act {n % 3}", text, "Keep calm.", picture, n % 9])
    return folder


def write_pack(folder: Path, survivors: Sequence[Survivor]) -> Path:
    (folder / "survivors").mkdir(parents=True)
    (folder / "pack.yaml").write_text(_MANIFEST)
    save_survivors(folder, survivors)
    return folder


def save_survivors(pack: Path, survivors: Sequence[Survivor]) -> None:
    with (pack / "survivors" / "crowd.csv").open("w", newline="") as stream:
        table = csv.DictWriter(stream, list(survivors[0]))
        table.writeheader()
        table.writerows(survivors)
