from dataclasses import replace

import pytest

import printkit
from printkit.draw.workers import Workers
from printkit.pipeline.job import prepare
from printkit.pipeline.render_check import check_rendering
from printkit.problems import Problems
from printkit.validate.layering import ItemMerger
from tests.packs import write_pack

MAP = "templates/left416/range-map.html"
PAGE = '{%% extends "base.html" %%}{%% block content %%}%s{%% endblock %%}'


def rendering(folder, template, kinds=("range-map",), name=MAP):
    """Check the first sheet of some kinds with a quick template, in each scenario that it needs."""
    problems = Problems()
    job = prepare(str(write_pack(folder, {name: PAGE % template})), {}, problems)
    chosen = [
        replace(kind, usual=lambda *given, kind=kind: kind.choices(*given)[:1])
        for kind in job.game.sheet_kinds()
        if kind.name in kinds
    ]
    ids = ("hospital", "farm") if "farm" in template else ("hospital",)
    scenarios = [replace(job.options, scenario=id_) for id_ in ids]
    game = replace(job.game, sheet_kinds=lambda: chosen, editions=lambda *_: scenarios)
    game = game if "reading" in name else replace(game, rulebook=None)
    with Workers(problems) as workers:
        return check_rendering(replace(job, game=game), workers, problems), list(problems)


@pytest.mark.parametrize(
    "only_when",
    [
        "paper == 'letter' and press.options.ink == 'mono'",
        "paper == 'a4' and press.options.ink == 'low'",
        "scenario == 'farm'",
    ],
)
def test_a_fault_on_one_paper_ink_or_scenario_is_found(tmp_path, only_when):
    tall = '{%% if press.options.%s %%}<div style="height: 900mm">Tall</div>{%% endif %%}'
    pages, problems = rendering(tmp_path, tall % only_when)
    assert pages > 0
    assert {(problem.code, problem.where.file) for problem in problems} == {("overflow", MAP)}
    assert all("On range-map" in problem.message for problem in problems)


def test_a_paper_and_an_ink_narrow_the_check(tmp_path):
    files = {"pack.yaml": "extends: blank", "decks/omens.csv": "Name\nCrow\n"}
    pack = write_pack(tmp_path, files)
    verdict = printkit.check(pack, render=True, paper="letter", ink="mono").summary
    assert verdict.endswith("lays out on Letter and in mono ink: 4 pages.")


def test_a_pack_with_no_sheets_fails(tmp_path):
    pages, [problem] = rendering(tmp_path, "", kinds=())
    assert (pages, problem.code) == (0, "no-sheets")


def test_a_fault_that_only_a_large_poster_has_is_found(tmp_path):
    tall = '{% if press.large %}<div style="height: 900mm">Tall</div>{% endif %}'
    _, problems = rendering(tmp_path, tall, kinds=("poster",), name="templates/poster.html")
    assert {problem.code for problem in problems} == {"overflow"}


def test_a_fault_in_the_reading_edition_is_found(tmp_path):
    on_letter = "{{ nonesuch if press.options.paper == 'letter' }}"
    _, [problem] = rendering(tmp_path, on_letter, ("tokens",), "templates/reading.html")
    assert (problem.code, problem.where.file) == ("template", "templates/reading.html")


def test_the_files_are_read_once_for_all_editions(tmp_path, monkeypatch):
    own = {"achievements/own.yaml": "{name: Feat, text: Do it.}"}  # The tests keep bundled ones.
    job = prepare(str(write_pack(tmp_path, own)), {}, Problems())
    job.with_options(replace(job.options, scenario="farm"), Problems())
    monkeypatch.setattr(ItemMerger, "add", None)
    edition = job.with_options(replace(job.options, scenario="station"), Problems())
    assert edition.content.scenario.id == "station"
