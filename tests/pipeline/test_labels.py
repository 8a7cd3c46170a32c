"""A pack can replace any word that printkit prints, and every such word is in the catalogue."""

import pytest

from printkit.art.drawing import Label, Shape, group
from printkit.art.geometry import Box
from printkit.art.text.lettering import lettered
from printkit.i18n import gettext
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import ContentError, Location, Text
from printkit.resources import MESSAGES
from printkit.theme import Theme
from scripts import messages, pseudo
from tests.pages import build, only, problems, run

BOX = Box(0, 0, 60, 10)


def labelled(folder, *lines):
    (folder / "rules").mkdir()
    (folder / "rules/a.md").write_text("## Fuel\nA car holds one Mission of it.")
    (folder / "pack.yaml").write_text("\n  ".join(["extends: left-416-dead\nlabels:", *lines]))
    return folder


def test_labels_are_replaced_on_pages_and_stay_text(tmp_path):
    lines = 'HOUSE RULES: "<i>By-laws</i> 100%"', '"page {number}": "leaf {number}"'
    text = build(tmp_path / "output", labelled(tmp_path, *lines), *only("house-rules")).text
    assert "<I>BY-LAWS</I> 100%" in text
    assert "leaf 1" in text
    assert "HOUSE RULES" not in text


@pytest.mark.parametrize(
    ("line", "severity", "words"),
    [
        ("House ruls: By-laws", "warning", "Did you mean `House rules`?"),
        ("Register of crew: Our lot", "warning", "No page of this game has"),
        ('"Form {number}": Form', "error", "leaves out `{number}`"),
        ('"Form {number}": "{number} {press}"', "error", "has no value `{press}`"),
        ("House rules: [One, Many]", "error", "takes one text"),
    ],
)
def test_a_wrong_label_is_reported_at_its_line(tmp_path, line, severity, words):
    [problem] = problems(labelled(tmp_path, line))
    assert (problem["severity"], problem["line"]) == (severity, 3)
    assert words in problem["message"]


def test_labels_are_listed_as_pack_yaml_takes_them(tmp_path):
    lines = run("labels", "sheet of").stdout.splitlines()
    assert '"{count} sheet of card": ["{count} sheet of card", "{count} sheets of card"]' in lines
    assert problems(labelled(tmp_path, *lines)) == []


def test_the_catalogue_is_up_to_date():
    assert MESSAGES.read_bytes() == messages.template(), "Run `python -m scripts.messages`."


def test_the_pseudo_language_is_longer_and_keeps_placeholders():
    message = "Cut on the solid lines, and fold on broken ones"
    assert len(pseudo.pseudo(message)) == pytest.approx(1.3 * len(message), abs=1)
    assert pseudo.pseudo("Form {number}").endswith(" {number}")


def compose(settings):
    drawn = {
        "label": group(Label(gettext("Cover"), BOX)),
        "plain": group(Label("Plain label", BOX)),
        "outline": group(Shape(lettered("Plain sign", BOX), "ink")),
    }
    return [Page("trial.html", drawn)]


def test_words_that_bypass_the_catalogue_are_found(tmp_path):
    (tmp_path / "trial.html").write_text(
        '<p style="margin:20mm">Plain text {{ _("Print") }}</p>'
        '<div style="margin:20mm">{{ plate(label) }}{{ plate(plain) }}</div>'
    )
    theme = Theme(template_folders=(tmp_path,), catalogue=pseudo.catalogue())
    with pytest.raises(ContentError) as caught:
        pseudo.check_sheet(Sheet("t", "T", "1", compose), PageSettings(Options(), theme, "T"))
    assert str(caught.value).endswith("catalogue: Plain label; Plain sign; Plain text")


def three_places(settings):
    words = [Text("Farm", Location("a.yaml")), Text("Pier", Location("b.yaml")), "Plain"]
    return [Page("trial.html", {"words": each}) for each in words]


def test_a_template_is_laid_out_again_only_if_it_brings_a_new_word(tmp_path, monkeypatch):
    (tmp_path / "trial.html").write_text('<p style="margin:20mm">{{ _("Print") }} {{ words }}</p>')
    theme = Theme(template_folders=(tmp_path,), catalogue=pseudo.catalogue())
    laid_out, untraced = [], pseudo._untraced
    monkeypatch.setattr(pseudo, "_untraced", lambda it: laid_out.append(it.page) or untraced(it))
    settings = PageSettings(Options(), theme, "T")
    [problem] = pseudo.check_kind({Sheet("t", "T", "1", three_places): settings})
    assert [page.context["words"] for page in laid_out] == ["Farm", "Plain"]
    assert problem.message.endswith("catalogue: Plain")


def test_a_label_that_does_not_fit_is_blamed_at_its_line(tmp_path):
    pack = labelled(tmp_path, "Issued: Handed out by the quartermaster in person at dawn")
    said = run("build", pack, "--out", tmp_path / "output", *only("card:bill")).output
    assert "pack.yaml:3: On card:bill" in said
