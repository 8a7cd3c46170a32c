"""For testing what players are handed: a pack at its limits, and where text lands on a page."""

import json
import math
import re
from typing import NamedTuple

from pypdfium2 import raw

from tests.packs import write_pack
from tests.pages import MM

ENGLISH = "Wandering home through the burning suburbs with my mother "
RUSSIAN = "Широкая дорога домой через горящие пригороды "
HEALTH = [
    "Scratched up",
    "Badly winded",
    "Bruised",
    "Battered",
    "Limping",
    "Hamstrung",
    "Crippled",
    "Dead",
]


class Place(NamedTuple):
    x: float
    y: float
    size: float
    axes: tuple  # whether its letters run rightwards, and stand upwards


def filler(length, words=ENGLISH):
    return (words * length)[: length - 1].strip() + "!"


def squeezed(text):
    """Only letters and digits, so that line breaks, emphasis and capitals do not count."""
    return re.sub(r"[\W_]", "", text).casefold()


def survivor(id_, name, **more):
    required = {"concept": "Shy Cook", "fa": 5, "nfa": 6, "main_weapon": "Uzi", "goal": "Eat."}
    return {"id": id_, "name": name, **required, **more}


def wordy(words):
    limits = {"concept": 60, "goal": 240, "quote": 140, "about": 320}
    return {key: filler(limit, words) for key, limit in limits.items()}


SURVIVORS = [
    survivor("longest", filler(48), **wordy(ENGLISH), main_weapon=filler(40)),
    survivor("cyrillic", filler(48, RUSSIAN), **wordy(RUSSIAN)),
    survivor("wordy", "Max", **wordy(ENGLISH)),
    survivor("greek", "Αλέξανδρος"),
]
ACHIEVEMENTS = [
    {"name": f"{filler(38)} {n}", "text": filler(120), "count": count, "hard_mode": n > 2}
    for n, count in enumerate([1, 10, 999, 1, 10, 999, 1])
]


def extreme_pack(folder):
    house_rules = {
        "die": 12,
        "revelations": 4,
        "earned_revelations": 4,
        "rerolls": 4,
        "health": HEALTH,
        "main_weapons": ["Uzi", "Shotgun", "Flamethrower", filler(40)],
    }
    manifest = {"title": filler(80), "extends": "left-416-dead", "house_rules": house_rules}
    manifest |= {"credits": filler(900), "needs": filler(200)}
    files = {
        "survivors/all.yaml": SURVIVORS,
        "achievements/all.yaml": ACHIEVEMENTS,
        "weapons/all.yaml": {"name": filler(40), "slot": "main", "close": "3d10", "near": "d100"},
    }
    written = {name: json.dumps(items, ensure_ascii=False) for name, items in files.items()}
    return write_pack(folder, written, json.dumps(manifest))


def places(page, phrase):
    """Where each printing of a phrase starts, in millimetres from the top left."""
    text = page.get_textpage()
    search = text.search(phrase, match_case=True)
    found = []
    while hit := search.get_next():
        left, bottom, _, _ = text.get_charbox(hit[0])
        found.append(Place(left / MM, (page.get_height() - bottom) / MM, *_setting(text, hit[0])))
    return found


def _setting(text, index):
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, index, matrix)
    size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
    return size, (matrix.a > 0, matrix.d > 0)


def letter_edges(page):
    """The left and right of every letter, in millimetres."""
    text = page.get_textpage()
    boxes = (
        text.get_charbox(index)
        for index in range(text.count_chars())
        if not raw.FPDFText_IsGenerated(text, index)
    )
    return [side / MM for left, _, right, _ in boxes if right > left for side in (left, right)]
