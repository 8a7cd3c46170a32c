"""Changing an item where it was typed."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font
from yaml import BaseLoader, load

from printkit.games.left416.models.survivors import Survivor
from printkit.problems import UsageError
from printkit.read.source import Source
from printkit.scaffold.edits import TypedItem
from printkit.scaffold.writing import Rewrite, create
from printkit.scaffold.yaml_edits import with_key
from tests.scaffold.helpers import snapshot

HAIR, QUOTE = ("look", "hair"), ("quote",)


def meg_in(folder, name, data):
    (folder / "survivors").mkdir(exist_ok=True)
    (folder / "survivors" / name).write_bytes(data)
    meg = Survivor.model_construct(id="meg")
    return TypedItem.find(Source(folder, "", (folder,)), "survivors", meg)


def workbook(*rows):
    book, stream = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.active["A1"].font = Font(bold=True)
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a:   007  # spy\nb: 1\n", ("b",), 2, "a:   007  # spy\nb: 2\n"),
        ("a: é😀\nb: 1  # mine\n", ("b",), "No: 7 #1", "a: é😀\nb: 'No: 7 #1'  # mine\n"),
        ("a: 1", ("b",), "yes", 'a: 1\nb: "yes"\n'),
        ("a: >-\n  Old\n  words\n\n# b\nb: 1\n", ("a",), "New", "a: >-\n  New\n\n# b\nb: 1\n"),
        ("a:\n  - x  # why\n  - y\nb: 1\n", ("a",), ["z"], "# why\na: [z]\nb: 1\n"),
        ("a: 1\nb: 2  # why\nc: 3\n", ("b",), None, "a: 1\n# why\nc: 3\n"),
        ("- a: 1\n  b: 2\n- a: 3\n", ("a",), None, "- b: 2\n- a: 3\n"),
        ("- a: 1\n\n# 2\n- a: 3\n", HAIR, "bun", "- a: 1\n  look:\n    hair: bun\n\n# 2\n- a: 3\n"),
        ("a: 1\n# Said.\n#quote:\nb: 1\n", QUOTE, "Hi", "a: 1\n# Said.\nquote: Hi\nb: 1\n"),
        ("look:\n  # Style.\n  #hair:\n", HAIR, "bun", "look:\n  # Style.\n  hair: bun\n"),
        ("look: ~\nb: 1\n", HAIR, "bun", "look:\n  hair: bun\nb: 1\n"),
        ("look:\n  a: 1\n  #b:\n", QUOTE, "Hi", "look:\n  a: 1\n  #b:\nquote: Hi\n"),
        ("look: {}\n", HAIR, "bun", "look: {hair: bun}\n"),
        ("look: {hair: bob, age: old}\n", HAIR, None, "look: {age: old}\n"),
        ("- {a: 1}  # x\n", QUOTE, "So, go", "- {a: 1, quote: 'So, go'}  # x\n"),
        ("a: 1\n---\n#quote:\na: 2\n", QUOTE, "Hi", "a: 1\nquote: Hi\n---\n#quote:\na: 2\n"),
    ],
)
def test_only_the_key_changes(before, path, value, after):
    assert with_key(before, 0, path, value) == after


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text("a1 :#-'\"[]{},&*!|>?\\\né", min_size=1).map(str.strip).filter(bool))
def test_any_text_reads_back_as_typed(text):
    for before in ("a: x  # y\nb: z\n", "{a: x, b: z}\n", "a: >-\n  x\nb: z\n"):
        assert load(with_key(before, 0, ("a",), text), BaseLoader) == {"a": text, "b": "z"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_keeps_its_encoding_and_line_endings(tmp_path, encoding):
    text = "- name: Zoë Brontë\r\n- name: Meg\r\n  quote: {}\r\n"
    meg = meg_in(tmp_path, "all.yaml", text.format("Old").encode(encoding))
    assert meg.changed({QUOTE: "Café"}) == text.format("Café").encode(encoding)


def test_a_letter_that_the_file_cannot_hold_is_refused(tmp_path):
    meg = meg_in(tmp_path, "all.csv", "Name,Quote\nMeg,Café crème\n".encode("cp1252"))
    with pytest.raises(UsageError, match="CSV UTF-8"):
        meg.changed({QUOTE: "Олег"})


def test_a_change_that_an_alias_would_spread_is_refused(tmp_path):
    twins = b"- name: Meg\n  look: &twin\n    hair: bob\n- name: Peg\n  look: *twin\n"
    with pytest.raises(UsageError, match="without changing something else"):
        meg_in(tmp_path, "twins.yaml", twins).changed({HAIR: "bun"})


def test_a_csv_file_changes_in_one_row_and_gains_columns(tmp_path):
    rows = ["Friday", "Name;Hair;# Notes", '"Walt";bald;"two\nlines"', "Meg;bob;mine", "Jo ;;"]
    meg = meg_in(tmp_path, "all.csv", "\r\n".join(rows).encode())
    changed = meg.changed({HAIR: "bun", QUOTE: "=1; é", ("look", "accessories"): []})
    rows[1] += ";Quote;Look: Accessories"
    rows[3] = 'Meg;bun;mine;" =1; é";none'
    assert changed == "\r\n".join(rows).encode("utf-8-sig")


def test_a_workbook_changes_in_one_row_and_keeps_its_styles(tmp_path):
    meg = meg_in(tmp_path, "all.xlsx", workbook(["Name", "FA"], ["Walt", 6], ["Meg", 4]))
    sheet = load_workbook(io.BytesIO(meg.changed({("fa",): 5, QUOTE: "=1+1"}))).active
    assert list(sheet.values) == [("Name", "FA", "Quote"), ("Walt", 6, None), ("Meg", 5, "=1+1")]
    assert (sheet["A1"].font.bold, sheet["C3"].data_type) == (True, "s")


def test_a_workbook_that_would_lose_something_is_refused(tmp_path):
    meg = meg_in(tmp_path, "all.xlsx", workbook(["Name", "# Sum"], ["Meg", "=1+1"]))
    with pytest.raises(UsageError, match="results of its formulas"):
        meg.changed({QUOTE: "Hi"})


@pytest.mark.parametrize(
    ("files", "reason"),
    [({"a.csv": b"theirs"}, "changed on disk"), ({"a.csv": b"old", "~$a.csv": b""}, "is open")],
)
def test_a_refused_rewrite_leaves_nothing_behind(tmp_path, files, reason):
    create(tmp_path, files)
    before = snapshot(tmp_path)
    with pytest.raises(UsageError, match=reason):
        create(tmp_path, {"photo.png": b"new"}, Rewrite(tmp_path / "a.csv", b"old", b"mine"))
    assert snapshot(tmp_path) == before
