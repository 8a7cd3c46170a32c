import pytest

from printkit.problems import ContentError
from tests.read.packs import load


@pytest.mark.parametrize("name", ["007", "No", "1.50", "Null", "2024-01-01", "0x1F", "1e3"])
def test_text_stays_as_typed(tmp_path, name):
    heroes, problems = load(tmp_path, {"heroes/a.yaml": f"fa: 1\nname: {name}"})
    assert (heroes.first.name, problems) == (name, [])
    assert str(heroes.first.name.where) == "heroes/a.yaml:2"


def test_colons_and_question_marks_in_braces_and_stray_tabs_are_read(tmp_path):
    text = "- {name: Who?, about: 4:16, fa: 1}\n- name:\tMeg\t\n  fa: 1"
    heroes, problems = load(tmp_path, {"heroes/a.yaml": text})
    assert (heroes.first.about, heroes.ids, problems) == ("4:16", ("who", "meg"), [])


def test_items_come_from_lists_documents_and_subfolders(tmp_path):
    files = {
        "heroes/a.yml": "- {name: A, fa: 1}\n- {name: B, fa: 1}\n---\nname: C\nfa: 1\n---\n",
        "heroes/more/D.YAML": "name: D\nfa: 1",
        "heroes/z.yaml": "# nothing yet",
    }
    heroes, problems = load(tmp_path, files)
    assert (heroes.ids, problems) == (("a", "b", "c", "d"), [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editor_gives_the_same_item(tmp_path, encoding, newline):
    text = "name: Søren\nfa: 4\nabout: |\n  “Café”\n  – €5\n".replace("\n", newline)
    heroes, problems = load(tmp_path / "my pack", {"heroes/a b.yaml": text.encode(encoding)})
    assert len(problems) == (encoding == "cp1252")
    assert (heroes.first.name, heroes.first.about) == ("Søren", "“Café”\n– €5")
    assert heroes.first.at("about").line == 3


@pytest.mark.parametrize(
    "about", ["?!?!… ¿¡ §§§ *** ——", "Ζωή, Олег, Nguyễn, 李, مريم 🧟", "É", "€", "™"]
)
def test_unusual_utf8_is_still_utf8(tmp_path, about):
    heroes, _ = load(tmp_path, {"heroes/a.yaml": f"name: A\nfa: 1\nabout: '{about}'"})
    assert heroes.first.about == about


def test_aliases_and_merge_keys(tmp_path):
    text = "- &a {name: A, fa: 3, nfa: 8}\n- {<<: *a, name: B, nfa: 2}"
    heroes, problems = load(tmp_path, {"heroes/a.yaml": text})
    assert (heroes["b"].fa, heroes["b"].nfa, problems) == (3, 2, [])


def test_problems_after_missing_quotes_come_in_the_same_run(tmp_path):
    text = "name: Meg\nclose: -  # no reach\nabout: Listen: run\nfa: lots\n"
    _, problems = load(tmp_path, {"heroes/a.yaml": text})
    assert [problem.split(": ")[0][-2:] for problem in problems] == [":2", ":3", ":4"]
    assert 'Put it in quotes: `close: "-"`' in problems[0]
    assert '`about: "Listen: run"`' in problems[1]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("fa: 2", "already given on line 2"),
        ("\tnfa: 2", "tab"),
        ("nfa:\u00a02\nslot: hand", "special"),
        ("  nfa: 2", "indented further"),
        ("nfa:2\nslot: hand", "space after it"),
        ('about: "Run," she said', "quotes"),
        ("about: *sigh* fine", "quotes"),
        ("about: *sigh", "quotes"),
        ("about: &co Ltd", "quotes"),
        ("about: !Help me", "quotes"),
        ("about: {{ 7*7 }}", "quotes"),
        ("about: [redacted]", "quotes"),
        ("about: Unit #7", "`#7` would be lost"),
        ("about: #c0ffee", "would be lost"),
        ("about: a\x01b", "U+0001"),
        ('about: "a\\eb"', "U+001B"),
        ('about: "C:\\people"', "backslash"),
        ("about: !!python/object:os.system ls", "tag"),
    ],
)
def test_slips_are_explained_on_their_line(tmp_path, line, words):
    _, problems = load(tmp_path, {"heroes/a.yaml": f"name: Meg\nfa: 1\n{line}\n".encode()})
    assert len(problems) == 1
    assert problems[0].startswith("heroes/a.yaml:3: ")
    assert words in problems[0]


def laughs():
    lines = ["a0: &a0 [x, x, x, x, x, x, x, x, x]"]
    lines += [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(lines)


def tower():
    return "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 100))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (laughs(), "200,000 values"),
        (tower(), "20 levels"),
        ("[" * 100_000, "20 levels"),
        ("a: &a x\nb: [" + "*a, " * 1001 + "]", "1,000 aliases"),
        ("a: &a [*a]", "no anchor"),
        ("#" * 2_000_001, "the limit is 2 MB"),
        ("".join(f"k{n}: 1\n" for n in range(501)), "500 keys"),
        ("- &a {about: " + "x" * 100_000 + "}\n" + "- *a\n" * 999, "200,000 values"),
        ("- {}\n" * 5001, "5,000 items"),
    ],
    ids=lambda value: value[:16],
)
def test_limits(tmp_path, text, words):
    _, problems = load(tmp_path, {"heroes/a.yaml": text})
    assert len(problems) == 1
    assert words in problems[0]


@pytest.mark.parametrize("line", ["- {fa: 1}\n", "- word\n", "a: 1\n", "- {name: A}\n"])
def test_a_flood_of_problems_is_cut_short(tmp_path, line):
    try:
        _, problems = load(tmp_path, {"heroes/a.yaml": line * 4000})
    except ContentError as stop:
        problems = [str(problem) for problem in stop.problems]
    assert len(problems) == 502
    assert sum("Checking stops here" in problem for problem in problems) == 1
