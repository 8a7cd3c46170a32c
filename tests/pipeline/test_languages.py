"""A pack prints in another language from `.po` files, which give words and nothing else."""

import json

import pikepdf
import pytest
from babel.messages.pofile import read_po, write_po

from printkit.art.descriptions.reader import description_of
from printkit.dice import Dice
from printkit.draw.page_assets import PageAssets
from printkit.i18n import activate, capitals, figures, gettext, in_quotation_marks, ngettext
from printkit.languages import language_code, with_typography
from printkit.pipeline.job import prepare
from printkit.problems import Location, Problems, Text
from printkit.theme import Forms, Messages, Theme
from tests.packs import content_of, problems_of, write_pack
from tests.pages import build, only, run

MEG = """\
name: Meg
concept: Bald Teacher
fa: 4
nfa: 7
main_weapon: Uzi
goal: Find the school bus.
"""
HELP = "Helping gives a friend +{{ rules.modifier }}. "
HELP += "A good distraction may give the Infected −{{ rules.modifier }}."
STRIKE = "If {{ condition }}, {{ victim }} takes {{ hits[effect.hits] }}."


@pytest.fixture(autouse=True)
def in_english_afterwards():
    yield
    activate(Theme())


def catalogue(*entries):
    """Each entry is a context, a source and a translation. The first is on line 2."""
    return "".join(
        f"{f'msgctxt {json.dumps(context)}' if context else ''}\n"
        f"msgid {json.dumps(source, ensure_ascii=False)}\n"
        f"msgstr {json.dumps(words, ensure_ascii=False)}\n"
        for context, source, words in entries
    )


def german(folder, *entries, settings="", **files):
    files = {"survivors/meg.yaml": MEG, "translations/de.po": catalogue(*entries), **files}
    return write_pack(folder, files, f"extends: left-416-dead\n{settings}")


def entries_of(pack):
    with (pack / "translations/de.po").open("rb") as file:
        return read_po(file)


def test_a_pack_adds_a_language_for_labels_inherited_content_and_its_own(tmp_path):
    pack = german(
        tmp_path / "pack",
        (None, "Personal Goal", "Eigenes Ziel"),
        ("weapons/pistol/name", "Pistol", "Pistole"),
        (None, "Find the school bus.", "Finde den Schulbus."),
    )
    text = build(tmp_path / "out", pack, "--language", "de", *only("card:meg")).text.upper()
    assert all(words in text for words in ("EIGENES ZIEL", "PISTOLE", "FINDE DEN SCHULBUS"))


def test_ids_references_and_looks_stay_those_of_the_source(tmp_path):
    pack = german(
        tmp_path,
        (None, "Meg", "Grete"),
        (None, "Bald Teacher", "Kahle Lehrerin"),
        (None, "Shotgun", "Katana"),
        (None, "St Orrin’s roof", "Das Dach"),
        (None, "GO TO THE ROOF", "AUFS DACH"),
    )
    before, after = content_of(pack), content_of(pack, language="de")
    assert after.survivors["meg"].name == "Grete"
    assert description_of(after.survivors["meg"]) == description_of(before.survivors["meg"])
    assert after.weapons["Shotgun"].drawing == before.weapons["Shotgun"].drawing
    assert after.scenario.web[0].name == "Das Dach"
    assert after.scenario.links == before.scenario.links
    assert after.buildings["hospital"].facade.graffiti == ("AUFS DACH",)
    assert any("Uzi or Katana" in passage.text for passage in after.passages)


def test_a_house_rule_reaches_a_translated_passage_which_is_still_the_standard_one(tmp_path):
    entry = "rules/fight-help/text", HELP, "Hilfe gibt +{{rules.modifier}}."
    pack = german(tmp_path, entry, settings="house_rules: {modifier: 2}")
    passage = content_of(pack, language="de").passages["fight-help"]
    assert (passage.text, passage.is_own) == ("Hilfe gibt +2.", False)


@pytest.mark.parametrize(
    ("source", "words", "fault"),
    [
        (HELP, "Hilfe gibt +1.", "leaves out `{{ rules.modifier }}`"),
        (HELP, "{{ rules.modifier }} {{ rules.die }}", "has no `{{ rules.die }}`"),
        (HELP, "†{{ rules.modifier }}", "marks a ruling"),
        (HELP, "{% if rules.modifier %}{{ rules.modifier }}", "cannot be read"),
        ("Form {number}", "Formular", "leaves out `{number}`"),
        ("Bruised", "Ziemlich angeschlagen", "the limit is 12"),
        ("Item | To pay", "Ware", "cells of a table"),
    ],
)
def test_a_faulty_translation_is_reported_at_its_line_and_not_used(tmp_path, source, words, fault):
    pack, problems = german(tmp_path, (None, source, words)), Problems()
    content = prepare(str(pack), {"language": "de"}, problems).content
    [problem] = problems
    assert (str(problem.where), problem.severity) == ("translations/de.po:2", "warning")
    assert fault in problem.message
    assert content.passages["fight-help"].text.startswith("Helping gives a friend +1.")
    assert (gettext("Form {number}", number=1), content.rules.health[0]) == ("Form 1", "Bruised")


def test_a_broken_catalogue_is_an_error_at_its_line(tmp_path):
    pack = german(tmp_path, **{"translations/de.po": 'msgid "Meg"\nmsgstr "Grete\n'})
    [problem] = problems_of(pack, language="de")
    assert (str(problem.where), problem.severity) == ("translations/de.po:2", "error")


def test_changed_text_prints_as_written_and_is_marked_for_review(tmp_path):
    goal = "survivors/meg/goal"
    pack = german(
        tmp_path, (goal, "Find the school van.", "Finde den Wagen."), (None, "Meg", "Grete")
    )
    assert content_of(pack, language="de").survivors["meg"].goal == "Find the school bus."
    said = run("check", pack).output.splitlines()
    assert len(said) < 6
    assert "out of date for 1 text (`survivors/meg/goal` at survivors/meg.yaml:6)" in said[0]

    assert "1 translated, 1 to review" in run("translate", pack, "--language", "de").output
    written = (pack / "translations/de.po").read_bytes()
    run("translate", pack, "--language", "de")
    assert (pack / "translations/de.po").read_bytes() == written
    found = entries_of(pack)
    changed = found.get("Find the school bus.", goal)
    assert (changed.string, changed.fuzzy) == ("Finde den Wagen.", True)
    assert changed.locations == [("survivors/meg.yaml", 6)]
    assert "takes 1 hit" in " ".join(found.get(STRIKE, "rules/caption-strike/text").auto_comments)
    assert content_of(pack, language="de").survivors["meg"].goal == "Find the school bus."

    changed.flags.discard("fuzzy")
    with (pack / "translations/de.po").open("wb") as file:
        write_po(file, found)
    assert content_of(pack, language="de").survivors["meg"].goal == "Finde den Wagen."


def test_a_pack_s_own_text_is_not_offered_in_the_language_that_it_is_written_in(tmp_path):
    pack = german(tmp_path, settings="language: de")
    run("translate", pack)
    contexts = {message.context for message in entries_of(pack)}
    assert "survivors/bill/goal" in contexts
    assert "survivors/meg/goal" not in contexts


def test_labels_take_the_plurals_of_the_language():
    activate(Theme(language="pl", labels=(("{count} hit", ("rana", "rany", "ran")),)))
    forms = [ngettext("{count} hit", "{count} hits", count) for count in (1, 2, 5, 22)]
    assert forms == ["rana", "rany", "ran", "rany"]


def test_language_codes():
    assert [language_code(each) for each in ("FR", "pt_br")] == ["fr", "pt-BR"]
    with pytest.raises(ValueError, match="`de`"):
        language_code("German")


def test_french_spacing_leaves_times_addresses_and_placeholders_alone():
    typed = "«Quoi?» L'heure : 4:16 ! http://a.fr {% if a != 'b' %}"
    assert with_typography(typed, "fr").replace("\xa0", "~") == (
        "«~Quoi~?~» L’heure~: 4:16~! http://a.fr {% if a != 'b' %}"
    )
    assert with_typography(typed, "en") == typed


def test_capitals_and_quotation_marks_follow_each_text_and_the_pdf_names_its_language(tmp_path):
    selim = MEG.replace("Meg", "Selim Çelik")
    files = {"survivors/selim.yaml": selim}
    pack = write_pack(tmp_path / "pack", files, "extends: left-416-dead\nlanguage: tr")
    text = build(tmp_path / "out", pack, *only("card:selim-celik")).text
    assert "SELİM ÇELİK" in text
    assert "FIRST AID" in text  # which is still English
    with pikepdf.open(tmp_path / "out/selection.pdf") as pdf:
        assert pdf.Root.Lang == "tr"
    name = content_of(pack).survivors["selim-celik"].name
    assert capitals(name) == "SELİM ÇELİK"
    activate(Theme(language="de"))
    assert in_quotation_marks(name) == "„Selim Çelik“"


def test_numbers_and_dice_follow_the_language():
    dice = {("a roll of dice", "{count}d{sides}"): Forms(("{count}W{sides}",))}
    activate(Theme(language="de", catalogue=Messages.of(dice)))
    assert (str(Dice(2, 6, 1)), Dice(2, 6, 1).written) == ("2W6+1", "2d6+1")
    assert [figures(each) for each in ("2.5", "<1%", "A.1")] == ["2,5", "<1\xa0%", "A.1"]


def test_a_deck_is_translated_and_keeps_its_ids_and_pictograms(tmp_path):
    deck = {"decks/events.csv": "Name,Text,Cost\nPower Cut,Lose :skull:,High\n"}
    words = {"Power Cut": "Panne", "Lose :skull:": "Weg", "Cost": "Preis", "High": "Hoch"}
    pack = german(tmp_path, *((None, *pair) for pair in words.items()), **deck)
    problems = Problems()
    [card] = prepare(str(pack), {"language": "de"}, problems).decks[0].cards
    assert (card.id, card.name, card.stats) == ("power-cut", "Panne", [("Preis", "Hoch")])
    assert card.rules == ["Lose :skull:"]
    assert "`:skull:`" in next(iter(problems)).message


def test_a_pack_may_name_an_inherited_item_in_its_own_language(tmp_path):
    entry = "weapons/shotgun/name", "Shotgun", "Flinte"
    meg = {"survivors/meg.yaml": MEG.replace("Uzi", "Flinte")}
    content = content_of(german(tmp_path, entry, settings="language: de", **meg), language="en")
    assert content.gear(content.survivors["meg"].main_weapon).name == "Shotgun"


def test_a_translated_headline_keeps_its_punctuation_and_shows_no_markup():
    assets = PageAssets()
    message = assets.sentence(Text("Vous & l’issue\xa0!", Location("fr.po")))
    assert 'Vous &amp; <span class="stress">l’issue\xa0!</span>' in assets.stressed(message)


TWIST = "## Combat\n\nRoll.\n\n## Twist (GM)\n\nThe butler."


def translated_poster(folder, words):
    files = {"rules/1.md": f"# Play\n\n{TWIST}\n"}
    files["translations/de.po"] = catalogue((None, TWIST, words))
    return write_pack(folder, files, "extends: blank\nwritten_in: en\nlanguage: de\n")


def test_a_translation_that_would_show_players_a_secret_is_not_used(tmp_path):
    pack = translated_poster(tmp_path, "## Kampf\n\nWirf.\n\nDer Butler.")
    assert [(each.code, each.where.line) for each in problems_of(pack)] == [("translation", 2)]
    (poster,) = content_of(pack).posters
    assert [section.markdown for section in poster.sections] == ["Roll."]


def test_a_french_heading_may_say_that_it_is_for_the_gm(tmp_path):
    files = {"rules/1.md": "# Jeu\n\n## Bagarre\n\nLancez.\n\n## Surprise (MJ)\n\nLe majordome.\n"}
    content = content_of(write_pack(tmp_path, files, "extends: blank\nlanguage: fr\n"))
    (public,), (secret,) = content.posters, content.gm_posters
    assert [x.sections[-1].markdown for x in (public, secret)] == ["Lancez.", "Le majordome."]


def test_a_french_add_on_has_its_own_needs_and_pictures_gear_by_its_french_name(tmp_path):
    files = {"decks/butin.csv": "Name,Picture\nOutil,Pied-de-biche\n"}
    settings = "extends: left-416-dead\nlanguage: fr\nneeds: Un sablier.\n"
    job = prepare(str(write_pack(tmp_path, files, settings)), {"own": True}, Problems())
    assert job.decks[0].cards[0].picture
    assert "deck" in [kind.name for kind in job.kinds]
    assert not job.base.decks


def test_an_add_on_keeps_its_own_translations_of_labels(tmp_path):
    pack = german(tmp_path, (None, "Miniatures", "Figuren"))
    job = prepare(str(pack), {"language": "de", "own": True, "only": "minis:meg"}, Problems())
    assert [sheet.title for sheet in job.sheets] == ["Figuren"]


def test_a_translated_poster_has_the_pictograms_of_its_source(tmp_path):
    pack = translated_poster(tmp_path, "## Kampf\n\nWirf.\n\n## Dreh (GM)\n\nDer Butler.")
    job = prepare(str(pack), {"only": "poster"}, Problems())
    (page,) = job.sheets[0].compose(job.settings)
    assert [(panel.title, panel.sign) for (panel,) in page.context["bands"]] == [("Kampf", "hit")]
