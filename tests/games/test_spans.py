import pytest

from tests.packs import content_of, extending


@pytest.mark.parametrize(
    ("game", "value", "printed"),
    [
        ("the-fight", "bands[0].ratings", "1–3"),
        ("infestation", "encounters.quiet", "6–8"),
        ("yonkers", "victory[0].civilians", "0–4"),
    ],
)
def test_rules_text_can_name_a_run_of_numbers(tmp_path, game, value, printed):
    content = content_of(extending(game, tmp_path, rules=f"## Run\n{{{{ rules.{value} }}}}"))
    (passage,) = getattr(content, "table", content).passages.house_rules
    assert passage.text == printed
