import pytest

from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.packs import problems_of
from tests.pages import run


@pytest.mark.parametrize("base", ["yonkers", "infestation", "the-fight"])
def test_each_new_item_is_legal_and_names_sheets_that_exist(tmp_path, base):
    pack = tmp_path / "ours"
    assert run("init", pack, "--extends", base).exit_code == 0
    names = []
    for starter in prepare(base, {}, Problems()).game.starters().kinds:
        result = run("new", starter.noun, f"Our {starter.noun}", "--pack", pack)
        assert result.exit_code == 0, result.output
        names += [name.format(id=f"our-{starter.noun}") for name in starter.shown_on]
    assert problems_of(pack) == []
    sheets = prepare(str(pack), {"only": tuple(names)}, Problems()).sheets
    assert {sheet.kind for sheet in sheets} == {name.partition(":")[0] for name in names}
