from scripts.check_pages import lays_out
from tests.packs import write_pack


def test_a_pack_fails_only_if_a_page_does(tmp_path, capsys):
    files = {"decks/omens.csv": "Name\nCrow"}
    choices = {"paper": "a4", "ink": "colour"}
    assert lays_out(str(write_pack(tmp_path, files, "game: blank")), choices)
    files["templates/theme.css"] = "h1 { margin-left: 500mm }"
    assert not lays_out(str(write_pack(tmp_path, files, "game: blank")), choices)
    assert "templates/theme.css" in capsys.readouterr().out
