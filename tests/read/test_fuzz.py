"""Whatever a file holds, the result is content or a located problem."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.problems import ContentError, Problems
from printkit.validate.opening import open_pack
from printkit.validate.prose import fill
from tests.read.packs import Hero, Rule, workbook, write

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
BOOK = workbook(Cast=[["name", "fa"], ["Meg", 4]])


def soup(*pieces):
    """Text that is mostly made of a format's own tokens, and so gets past its first line."""
    piece = st.one_of(st.sampled_from(pieces), st.sampled_from(pieces), st.text(max_size=3))
    return st.lists(piece, max_size=30).map(lambda parts: "".join(parts).encode())


def trees(*keys):
    """Well-formed YAML with the right keys and the wrong values."""
    leaves = st.sampled_from(["", "1", "-1", "1e999", "x", "..", '"\\0"', "d6", "~", "all", "²"])

    def mappings(values):
        pairs = st.dictionaries(st.sampled_from(keys), values, max_size=5)
        return pairs.map(lambda d: "{" + ", ".join(f"{k}: {v}" for k, v in d.items()) + "}")

    def lists(values):
        return st.lists(values.filter(bool), max_size=3).map(lambda v: f"[{', '.join(v)}]")

    nested = st.recursive(leaves, lambda inner: mappings(inner) | lists(inner), max_leaves=8)
    return mappings(nested).map(str.encode)


def assert_content_or_problem(name, data):
    problems = Problems()
    with TemporaryDirectory() as folder, suppress(ContentError):
        try:
            pack = open_pack(str(write(Path(folder), {name: data})), problems)
        except ContentError as error:
            problems.extend(error.problems)
            assert problems.has_errors
            raise
        pack.check_layout(["heroes", "rules"], problems)
        heroes = pack.items("heroes", Hero, problems)
        heroes.check(lambda hero: (hero.id, hero.fa, [deed.cost for deed in hero.deeds]))
        rules = pack.items("rules", Rule, problems)
        for rule in rules:
            fill(rule.text, {"rules": {"n": 3, "kit": ("a", "b")}}, problems)
        assert all(item.name and item.where.file == name for item in (*heroes, *rules))
    for problem in problems:
        assert problem.where.file == name
        assert problem.where.line >= 1
        assert not set(problem.message) & set("\n\x00\x1b")


YAML = soup(
    "name: ", "fa: ", "1", "\n", "  ", "- ", "&a ", "*a", "<<: ", "---\n", *"[]{}:,'\"|#?!%"
)
CSV = soup("name,fa\n", "name", "look", "hair", "deeds", "look.x", "1", *',;\t\n"#')
PROSE = soup(
    *(
        "{{ ",
        " }}",
        "{% if ",
        " %}",
        "{% endif %}",
        "rules",
        ".n",
        ".kit",
        "|join",
        "|max",
        "\n## B\n",
    ),
    *"()[]*/-09'",
).map(b"## A\n".__add__)


@seeded
@given(st.sampled_from(["a.yaml", "a.csv", "a.xlsx", "a.md"]), st.binary())
def test_any_bytes(name, data):
    assert_content_or_problem(f"rules/{name}", data)


@seeded
@given(YAML | trees(*Hero.model_fields, "hair", "extras", "title", "cost"))
def test_any_yaml(data):
    assert_content_or_problem("heroes/a.yaml", data)


@seeded
@given(
    trees("format", "title", "extends", "omit", "theme", "fonts", "body", "colours", "out", "ink")
)
def test_any_manifest(data):
    assert_content_or_problem("pack.yaml", data)


@seeded
@given(CSV)
def test_any_csv(data):
    assert_content_or_problem("heroes/a.csv", data)


@seeded
@given(PROSE)
def test_any_rules_text(data):
    assert_content_or_problem("rules/a.md", data)


@seeded
@given(st.integers(0, 4000), st.binary(min_size=1, max_size=4))
def test_any_damage_to_a_workbook(at, data):
    assert_content_or_problem("heroes/a.xlsx", BOOK[:at] + data + BOOK[at + len(data) :])
