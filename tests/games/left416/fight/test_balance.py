import json
import multiprocessing
import operator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from printkit.games import left416
from printkit.games.left416.balance import wording
from printkit.games.left416.balance.advice import FINALE, advice
from printkit.games.left416.balance.estimates import Estimate, gather, merge
from printkit.games.left416.balance.findings import VERDICTS, Comparison, compared, verdict_for
from printkit.games.left416.balance.runs import USUAL, campaign_samples
from printkit.games.left416.balance.study import study
from printkit.games.left416.fight.campaigns import Campaign
from printkit.games.left416.fight.dice import seeded
from printkit.wording import percent
from tests.games.left416.packs import MEG, bundled, scenario, write_pack
from tests.packs import content_of
from tests.pages import ink_cover, page_size, page_text, run

RAILGUN = {"name": "Railgun", "slot": "main", "close": "d100", "near": "d100", "far": "d6"}
SPOON = {"name": "Spoon", "slot": "pistol", "close": 0}
REAPER = {
    "name": "Reaper",
    "cost": 1,
    "kills": 20,
    "rolls": "always-passes",
    "targets": "range",
    "effects": [{"effect": "strike", "hits": 3}],
}


def tally(samples):
    return gather((("x",), sample) for sample in samples)["x",]


def findings_of(content, runs, seed=1):
    planned = study(content, runs, seed)
    return planned.conclude([batch() for batch in planned.batches]).findings


def only_page(folder):
    (page,) = pdfium.PdfDocument((folder / "balance.pdf").read_bytes())
    return page


@pytest.mark.parametrize(
    ("hits", "runs", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611)]
)
def test_a_chance_has_wilsons_interval(hits, runs, low, high):
    estimate = tally([1] * hits + [0] * (runs - hits)).chance()
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


def test_a_mean_has_an_interval_only_with_enough_samples():
    assert tally([1, 3] * 50).mean().margin == pytest.approx(0.197, abs=1e-3)
    assert wording.mean(tally([1, 3]).mean()) == "2.00 ±?"


def test_batches_merge_to_the_whole():
    assert merge([{("x",): tally([1, 2])}, {("x",): tally([6])}]) == {("x",): tally([1, 2, 6])}


@pytest.mark.parametrize(
    ("estimate", "flag"),
    [
        ((3.1, 2.1, 4.1), "high"),
        ((3.1, 1.9, 4.3), None),
        ((2.9, 2.8, 3.0), None),
        ((1.3, 0.7, 1.9), "low"),
        ((9, None, None), None),
    ],
)
def test_an_outlier_is_far_from_its_group_and_not_by_chance(estimate, flag):
    def comparison(group, *estimate):
        return Comparison("id", "name", group, {"hits": Estimate(*estimate, 50)})

    own = replace(comparison("ours", *estimate), own=True)
    others = [comparison("ours", 2, 2, 2), comparison("theirs", 90, 90, 90)]
    judged = compared([own, *others], hits=("low", "high"))
    assert [each.outlier for each in judged] == [flag, None, None]


def test_the_seed_alone_settles_the_report():
    planned = study(bundled(players=1), 8, 7)
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(2, mp_context=spawn) as pool:
        elsewhere = planned.conclude(list(pool.map(operator.call, planned.batches))).findings
    assert elsewhere == findings_of(bundled(players=1), 8, seed=7)
    assert elsewhere.survivors != findings_of(bundled(players=1), 8, seed=8).survivors


def test_a_hopeless_scenario_is_called_hopeless(tmp_path):
    deadly = scenario({"specials": ["Reaper"]}, {"specials": ["Reaper"]})
    deadly["missions"] = deadly["missions"][:1] * 5
    write_pack(tmp_path, infected=[{**REAPER, "kills": 60}], scenarios=[deadly])
    content = content_of(tmp_path, players=2, hard_mode=True)
    findings = findings_of(content, 20)
    assert findings.verdict == "hopeless"
    assert advice(findings, content.scenario)[0].startswith("Most losses are deaths")


@pytest.mark.parametrize(
    ("last", "verdict", "words"),
    [
        ({}, "trivial", "Nothing is at stake"),
        ({"clock": {"name": "Bus", "rounds": 1, "then": "rescue-leaves"}}, "hopeless", "Lengthen"),
    ],
)
def test_the_advice_follows_the_verdict(tmp_path, last, verdict, words):
    write_pack(
        tmp_path, "house_rules: {fewest_missions: 1}", scenarios=[scenario(last, missions=1)]
    )
    content = content_of(tmp_path)
    findings = findings_of(content, 12)
    assert findings.verdict == verdict
    assert words in advice(findings, content.scenario)[0]


@pytest.mark.parametrize(
    ("rescue", "verdict"), [(0.896, "gentle"), (0.894, "fair"), (1, "trivial")]
)
def test_the_verdict_is_that_of_the_printed_figure(rescue, verdict):
    assert verdict_for(rescue) == verdict


@pytest.mark.parametrize("name", bundled().scenarios.ids)
def test_a_bundled_scenario_is_as_hard_and_as_long_as_it_says(name):
    """Few runs, so the margins are wide. docs/balance.md has the close figures."""
    outing = bundled().scenarios[name]
    tables = [Campaign.of(replace(bundled(), scenario=outing, players=n)) for n in range(3, 7)]
    tallies = gather(
        sample
        for campaign in tables
        for run in range(30)
        for sample in campaign_samples(campaign, USUAL, seeded(f"{campaign.players}:{run}"))
    )
    rescue = tallies[*USUAL, "rescued"].chance()
    least, most = {"station": (0.9, 0.97), "freeway": (0.45, 0.55)}.get(name, (0.7, 0.9))
    assert rescue.low <= most
    assert rescue.high >= least
    assert VERDICTS[verdict_for(rescue.low)] <= VERDICTS[outing.difficulty]
    assert VERDICTS[verdict_for(rescue.high)] >= VERDICTS[outing.difficulty]
    assert tallies[*USUAL, "hours"].mean().value == pytest.approx(outing.hours, abs=0.35)
    first, last = (tallies["mission", str(n), "hits"].mean() for n in (1, len(outing.missions)))
    assert last.value >= FINALE * first.value
    assert all(any(fight.set_pieces for fight in each.fights) for each in outing.missions)


@pytest.fixture(scope="module")
def own_pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    write_pack(folder, weapons=[RAILGUN, SPOON], infected=[REAPER | {"kills": 2}], survivors=[MEG])
    result = run("balance", folder, "--runs", 100, "--players", 2, "--json", "--out", folder / "o")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout), only_page(folder / "o")


def test_a_packs_own_weapons_and_infected_are_tried_and_flagged(own_pack):
    report, _ = own_pack
    flags = {row["id"]: row["outlier"] for row in report["weapons"] + report["infected"]}
    assert [flags[id_] for id_ in ("railgun", "spoon", "reaper")] == ["strong", "weak", "strong"]
    assert flags["uzi"] is None
    assert {"Give fewer kills to: Railgun.", "Raise the cost of: Reaper."} <= {*report["advice"]}
    assert "meg" in [row["id"] for row in report["survivors"]]


def test_the_json_is_one_document_that_adds_up(own_pack):
    report, _ = own_pack
    odds = report["odds"]
    assert report["problems"] == []
    assert sum(
        odds[fate]["value"] for fate in ("rescue", "wipe", "missed", "stranded")
    ) == pytest.approx(1)
    assert odds["rescue"]["low"] <= odds["rescue"]["value"] <= odds["rescue"]["high"]
    deaths = [row["measures"]["deaths"] for row in report["missions"]]
    total = sum(each["value"] * each["samples"] for each in deaths)
    assert total == pytest.approx(odds["deaths"]["value"] * 100)


def test_the_page_says_what_the_json_does(own_pack):
    report, page = own_pack
    text = page_text(page)
    rescue = percent(report["odds"]["rescue"]["value"])
    for words in (rescue, report["verdict"].upper(), "simulated odds", "Railgun", "Reaper", "Meg"):
        assert words in text
    assert all(row["name"] in text for row in report["survivors"])
    assert ink_cover(page) <= 0.2


def test_the_table_and_page_sit_beside_a_built_pack(tmp_path):
    assert run("build", "--only", "range-map:general", "--out", tmp_path).exit_code == 0
    result = run("balance", "--runs", 1, "--scenario", "freeway", "--ink", "low", "--out", tmp_path)
    for words in ("Expect Delays, 4 players", "simulated odds", "Hard Shoulder", "What to change"):
        assert words in result.stdout
    assert max(map(len, result.stdout.splitlines()[:-1])) <= 80
    assert (tmp_path / "selection.pdf").is_file()
    assert ink_cover(only_page(tmp_path)) <= 0.1


def test_the_fullest_pack_flows_on_with_every_name(tmp_path):
    def named(item, count, length):
        return [{**item, "name": f"{n} {'W' * length}"[:length]} for n in range(count)]

    long = scenario(missions=8, name="Wide " * 7 + "Words")
    long["missions"] = named(long["missions"][0], 8, 40)
    write_pack(
        tmp_path,
        "house_rules: {most_missions: 8, horde: {ability: 2}}",
        survivors=named(MEG, 3, 48),
        weapons=named(SPOON, 6, 40),
        infected=named(REAPER | {"kills": 41, "rolls": "against-ha"}, 4, 24),
        scenarios=[long],
    )
    out = tmp_path / "output"
    options = ("--players", 8, "--hard-mode", "--paper", "letter", "--ink", "mono")
    result = run("balance", tmp_path, "--runs", 2, *options, "--out", out)
    assert result.exit_code == 0, result.output
    pages = list(pdfium.PdfDocument(out / "balance.pdf"))
    assert {page_size(page) for page in pages} == {(215.9, 279.4)}
    assert "".join("".join(map(page_text, pages)).split()).count("W" * 22) >= 6 + 4


def test_no_pdf_writes_nothing(tmp_path):
    assert run("balance", "--runs", 1, "--no-pdf", "--out", tmp_path).exit_code == 0
    assert list(tmp_path.iterdir()) == []


def test_a_game_without_an_engine_says_so(monkeypatch):
    monkeypatch.setattr(left416, "GAME", replace(left416.GAME, study=None))
    result = run("balance")
    assert (result.exit_code, "no rules engine" in result.stderr) == (2, True)


def test_a_pack_without_survivors_says_so(tmp_path):
    result = run("balance", write_pack(tmp_path, "omit: {survivors: all}"))
    assert (result.exit_code, "no Survivors" in result.stderr) == (2, True)


def test_a_packs_errors_stop_the_study(tmp_path):
    result = run("balance", write_pack(tmp_path, survivors=[MEG | {"fa": 9}]), "--json")
    assert (result.exit_code, list(json.loads(result.stdout))) == (1, ["problems"])


def test_a_packs_labels_change_the_page_and_not_the_terminal(tmp_path):
    write_pack(tmp_path, 'labels: {"{count} player": "{count} at table"}')
    result = run("balance", tmp_path, "--runs", 1, "--out", tmp_path / "output")
    assert "4 players" in result.stdout
    assert "4 at table" in page_text(only_page(tmp_path / "output"))


def test_the_readme_and_list_give_each_scenarios_difficulty_and_length():
    rows = (Path(__file__).parents[4] / "README.md").read_text("utf-8").splitlines()
    listed = run("list").stdout.splitlines()
    for each in bundled().scenarios:
        ending = f"| {each.difficulty} | {each.hours:g} |"
        assert any(each.name in row and row.endswith(ending) for row in rows)
        assert any(
            each.name in row and f"{each.difficulty}, {each.hours:g}" in row for row in listed
        )
