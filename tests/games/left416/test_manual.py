import re

from tests.packs import ROOT, content_of, problems_of

MANUAL = ROOT / "docs" / "left-416-dead.md"


def test_the_manuals_examples_make_a_legal_pack(tmp_path):
    manual = MANUAL.read_text("utf-8")
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", manual, re.DOTALL))
    (files["rules/own.md"],) = re.findall(r"```markdown\n(.*?)```", manual, re.DOTALL)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")

    assert problems_of(tmp_path) == []
    content = content_of(tmp_path)
    assert [fight.tokens for fight in content.missions()[0].fights] == [5, 11]
    assert content.achievements["pest-control"].text == "Kill 6 Boomers."
    assert content.passages["gm-tokens"].text.startswith("Take 4 tokens")
    assert [step.id for step in content.briefings["charger"].steps][1:] == ["charge", "pin", "maul"]
