"""Runs `printkit check --render` on the emptiest and the longest legal content.

python -m scripts.extremes [PLAYERS ...]

With PLAYERS, both are tried on every paper and in every ink. With none, the emptiest has the
smallest table, on A4 in low ink. The longest has the largest, in colour, and each of its pages is
on the paper that gives it less height.
"""

import json
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from pydantic import BaseModel

from printkit.draw.workers import Workers
from printkit.games.left416.models import scenarios as limits
from printkit.games.left416.models import story
from printkit.games.left416.models.achievements import Achievement
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.scenarios import Fight, Mission, Node, Scenario, Temptation
from printkit.games.left416.models.survivors import Survivor
from printkit.options import MAX_PLAYERS, MIN_PLAYERS, Ink, Options, Paper
from printkit.pipeline.job import prepare
from printkit.pipeline.render_check import check_rendering
from printkit.problems import Problems

Files = Mapping[str, object]

_WORDS = "Whoever remembered Warehouse number Ωμέγα would know how Жанна made her way home"
_SPECIALS = ["Tank", "Witch", "Hunter", "Smoker", "Boomer"]
_ACHIEVEMENTS = 26  # enough for two more pages
_MISSIONS = 3
_LANDSCAPE = ("card", "gm-screen", "leaflet")


class Trial(NamedTuple):
    tables: Sequence[int]
    papers: Sequence[Paper] = (*Paper,)
    inks: Sequence[Ink] = (*Ink,)
    only: tuple[str, ...] = ()


def emptiest() -> Files:
    """One Survivor and one scenario, with no optional field and nothing that can be left out."""
    omit = dict.fromkeys(["survivors", "scenarios", "achievements", "infected", "buildings"], "all")
    mission = {"name": "M", "goal": "Go.", "fights": [{"name": "F"}], "safe_house": "In."}
    survivor = {"name": "A", "concept": "Shy Vet", "fa": 3, "nfa": 8, "goal": "Go."}
    return {
        "pack.yaml": {"title": "E", "extends": "left-416-dead", "omit": omit},
        "survivors/a.yaml": {**survivor, "main_weapon": "Uzi"},
        "scenarios/s.yaml": {"name": "S", "rescue": "R.", "missions": [mission] * 3},
    }


def longest() -> Files:
    """Every text at its limit and every list full, in Hard Mode."""
    omit = dict.fromkeys(["survivors", "scenarios", "buildings"], "all")
    weapon = {**_filled(Weapon, "name about"), "slot": "main", "close": "2d10", "near": "3d10"}
    main_weapons = ["Uzi", "Shotgun", weapon["name"]]
    survivor = {"fa": 8, "nfa": 3, "main_weapon": weapon["name"]}
    special = _filled(Special, "name headline sign_off recognise voice advice")
    effects = [{"effect": name} for name in ("pin", "drag", "maul", "release", "smoke")]
    return {
        "pack.yaml": {
            "title": _text(80),
            "extends": "left-416-dead",
            "omit": omit,
            "hard_mode": True,
            "house_rules": {"main_weapons": main_weapons},
        },
        "weapons/w.yaml": weapon,
        "infected/i.yaml": {**special, "cost": 2, "one_per": 1, "kills": 60, "effects": effects},
        "survivors/s.yaml": [
            {**_filled(Survivor, "name concept goal quote about", n), **survivor} for n in range(2)
        ],
        "achievements/a.yaml": [
            {**_filled(Achievement, "name text", n), "event": "survive", "count": 10}
            for n in range(_ACHIEVEMENTS)
        ],
        "scenarios/s.yaml": _longest_scenario(),
    }


def _longest_scenario() -> Files:
    fight = {
        **_filled(Fight, "name scene truth"),
        "specials": _SPECIALS,
        "fixed_weapon": "Fixed Weapon",
    }
    finds = ["Fragmentation Grenades", "First Aid Kit"]
    mission = {
        **_filled(Mission, "name goal route lull safe_house"),
        "fights": [fight] * limits.MAX_FIGHTS,
        "temptations": [{**_filled(Temptation, "lure"), "finds": finds}] * limits.MAX_TEMPTATIONS,
    }
    nodes = [_filled(Node, "name note", n) for n in range(limits.MAX_NODES)]
    links: list[list[str]] = [[] for _ in nodes]
    for n in range(limits.MAX_LINKS):
        lap, start = divmod(n, len(nodes))
        links[start].append(nodes[(start + 1 + 4 * lap) % len(nodes)]["name"])
    # Each is also a bubble of the web.
    people = [
        _filled(story.Person, "name role about quote wants offers secret", n) for n in range(4)
    ]
    handout = _filled(story.Handout, "name when issuer text scrawl stamp")
    rows = [" | ".join([_text(32)] * story.MAX_COLUMNS)] * story.MAX_ROWS
    told = {
        **_filled(Mission, "read_aloud truth"),
        "meets": [person["name"] for person in people[1:]],
        "what_if": [_filled(story.WhatIf, "ask answer")] * 2,
        "handouts": [{**handout, "style": style, "rows": rows} for style in story.HandoutStyle],
    }
    return {
        **_filled(Scenario, "name rescue broadcast opening"),
        **_filled(Scenario, "truth any_goal"),
        "finale": _filled(story.Finale, "cruising dying rescued left_behind all_dead"),
        "people": people,
        "extras": [{**_filled(story.Extra, "name scene"), "finds": finds}] * limits.MAX_EXTRAS,
        "missions": [mission | told]
        + [{**mission, "fights": [fight], "temptations": []}] * (_MISSIONS - 1),
        "web": [
            {**node, "kind": kind, "links": linked}
            for node, linked, kind in zip(nodes, links, cycle(limits.NodeKind))
        ],
    }


def _filled(model: type[BaseModel], fields: str, number: int = 0) -> dict[str, str]:
    """Text as long as each field allows, and different for each number."""
    schema = model.model_json_schema()["properties"]
    return {name: _text(schema[name]["maxLength"], number) for name in fields.split()}


def _text(length: int, number: int = 0) -> str:
    return "".join(islice(cycle(f"{_WORDS} "), length - 1)) + ascii_lowercase[number]


def write(files: Files, folder: Path) -> Path:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(content, indent=1, ensure_ascii=False), "utf-8")
    return folder


def check(pack: Path, trial: Trial, workers: Workers, problems: Problems) -> int:
    """As one check, so that a page which is the same at two table sizes is laid out once."""
    job = prepare(str(pack), {}, problems)

    def editions(content: object, options: Options) -> Iterator[Options]:
        for players in trial.tables:
            table = replace(options, players=players, only=trial.only)
            yield from [table] if trial.only else job.game.editions(content, table)

    at_each_table = replace(job, game=replace(job.game, editions=editions))
    return check_rendering(at_each_table, workers, problems, trial.papers, trial.inks)


def main(words: Sequence[str]) -> int:
    problems, tables = Problems(), [int(players) for players in words]
    usual = [
        (emptiest, Trial([MIN_PLAYERS], [Paper.A4], [Ink.LOW])),
        (longest, Trial([MAX_PLAYERS], [Paper.LETTER], [Ink.COLOUR])),
        (longest, Trial([MAX_PLAYERS], [Paper.A4], [Ink.COLOUR], _LANDSCAPE)),
    ]
    trials = [(extreme, Trial(tables)) for extreme in (emptiest, longest)] if tables else usual
    with tempfile.TemporaryDirectory() as scratch, Workers(problems) as workers:
        for extreme, trial in trials:
            with problems.catching():
                pack = write(extreme(), Path(scratch, extreme.__name__))
                pages = check(pack, trial, workers, problems)
                papers = " and ".join(trial.papers)
                print(f"The {extreme.__name__} pack, on {papers}: {pages} pages", flush=True)
    print(*problems, sep="\n")
    return int(problems.has_errors)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
