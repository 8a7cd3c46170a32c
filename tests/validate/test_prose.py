import pytest

from printkit.dice import Dice
from printkit.problems import Problems
from printkit.validate.prose import fill
from tests.read.packs import Deed, Rule, load

VALUES = {
    "rules": {"points": 11, "kit": ("Axe", "Uzi"), "far": Dice(1, 6), "deed": Deed(title="A")}
}


def rule(tmp_path, text):
    """The text of a passage once it is filled, and every problem as it is printed."""
    rules, unread = load(tmp_path, {"rules/a.md": "## {{ 7*7 }}\n\nFirst.\n" + text}, "rules", Rule)
    assert (unread, rules.first.name) == ([], "{{ 7*7 }}")
    problems = Problems()
    return fill(rules.first.text, VALUES, problems), [str(problem) for problem in problems]


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("{{ rules.points * 2 }} and {{ rules.points / 11 }}", "22 and 1"),
        ("{{ rules.kit }}; {{ rules.kit|join(' or ') }}", "Axe, Uzi; Axe or Uzi"),
        ("{{ rules.kit[-1]|upper }} {{ rules.far }} {{ rules.deed.title }}", "UZI d6 A"),
        ("{% if rules.points > 11 %}more{% else %}same{% endif %}", "same"),
        ("hit{{ 's' if rules.points == 1 }} {#x <b>", "hit {#x <b>"),
    ],
)
def test_placeholders_are_filled_and_the_text_keeps_its_place(tmp_path, text, filled):
    prose, problems = rule(tmp_path, text)
    assert problems == []
    assert (prose, str(prose.where)) == (f"First.\n{filled}", "rules/a.md:3")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{{ rules.pionts }}", "Did you mean `points`?"),
        ("{{ rules.deed.titel }}", "Did you mean `title`?"),
        ("{{ rule.points }}", "Did you mean `rules`?"),
        ("{{ rules }}", "no single value"),
        ("{{ rules.kit[:0]|first }}", "nothing more"),
        ("{{ ''|first }}", "cannot be worked out"),
        ("{{ rules.points", "cannot be read"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ 9**9**9 }}", "nothing more"),
        ("{{ 'a' * 1000000000 }}", "only on numbers"),
        ("{{ '%999999999d' % 1 }}", "only on numbers"),
        ("{{ 'a'|center(1000000000) }}", "not a known filter"),
        ("{{ 'a'.ljust(1000000000) }}", "nothing more"),
        ("{% for a in rules.kit %}{% endfor %}", "nothing more"),
        ("{% include 'pack.yaml' %}", "nothing more"),
        ("{{ rules.__class__ }}", "no value for `__class__`"),
    ],
)
def test_faults_are_reported_on_their_line(tmp_path, text, words):
    _, [problem] = rule(tmp_path, text)
    assert problem.startswith("rules/a.md:4: ")
    assert words in problem


@pytest.mark.parametrize(
    "text", ["{{ " + "(" * 5000 + " }}", "{{ 1" + "+1" * 3000 + " }}"], ids=len
)
def test_overlong_expressions(tmp_path, text):
    _, [problem] = rule(tmp_path, text)
    assert "too long" in problem
