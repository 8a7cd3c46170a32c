"""The French edition of Left 4:16 Dead."""

import pytest
from babel.messages.pofile import read_po

from printkit.i18n import activate
from printkit.read.po_files import LOCALE
from printkit.theme import Theme
from scripts.messages import extracted
from tests.packs import content_of, write_pack
from tests.pages import build_uncounted, only, run

OTHER_GAMES = {"the_fight", "yonkers", "infestation"}


@pytest.fixture(autouse=True)
def in_english_afterwards():
    yield
    activate(Theme())


def test_every_label_that_the_game_prints_is_translated():
    with (LOCALE / "fr.po").path.open("rb") as file:
        french = read_po(file)

    def is_needed(message):
        return any(OTHER_GAMES.isdisjoint(path.split("/")) for path, _ in message.locations)

    def is_translated(message):
        found = french.get(message.id, message.context)
        return (
            found
            and found.id == message.id
            and found.string
            and all(found.string)
            and not found.fuzzy
        )

    needed = list(filter(is_needed, extracted()))
    assert needed
    assert [message.id for message in needed if not is_translated(message)] == []


def test_no_text_of_the_pack_is_missing_stale_or_faulty():
    checked = run("check", "left-416-dead", "--language", "fr")
    assert checked.exit_code == 0
    assert "warning" not in checked.output


def test_a_poster_is_french_and_the_cover_says_who_translated_it(tmp_path):
    sheets = only("cover", "poster:tank")
    text = build_uncounted(tmp_path, "left-416-dead", "--language", "fr", *sheets).text
    assert "Traduction française faite par un modèle de langage, non relue." in text
    assert (
        "Si son dé réussit, et égale ou bat celui de sa Cible, celle-ci subit 1 blessure." in text
    )
    assert {"and", "its", "hit", "token", "kills"}.isdisjoint(text.lower().split())


@pytest.mark.parametrize(("count", "words"), [(1, "1 case de santé"), (3, "3 cases de santé")])
def test_a_house_rule_reads_grammatically(tmp_path, count, words):
    pack = write_pack(tmp_path, {}, f"extends: left-416-dead\nhouse_rules: {{recovery: {count}}}")
    text = content_of(pack, language="fr").passages["fight-recover"].text
    assert f"chacun efface {words}." in " ".join(text.split())
