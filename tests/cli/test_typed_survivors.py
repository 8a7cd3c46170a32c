from tests.packs import write_pack
from tests.pages import build

HEADINGS = "Name,Concept,FA,NFA,Main Weapon,Goal,Quote\n"


def card_text(folder, name, quote, goal="Find the bus."):
    row = f"{name},Calm Teacher,4,7,Uzi,{goal},{quote}\n"
    pack = write_pack(folder, {"survivors/cast.csv": HEADINGS + row})
    return build(folder / "output", pack, "--only", f"card:{name}").text


def test_a_quote_typed_in_quotation_marks_gets_no_second_pair(tmp_path):
    text = card_text(tmp_path, "Meg", "“Listen: run”")
    assert "Listen: run" in text
    assert (text.count("“"), text.count("”")) == (1, 1)


def test_a_name_of_one_long_word_is_printed_whole(tmp_path):
    name = "Wolfeschlegelsteinhausenbergerdorffsmith"
    assert name in card_text(tmp_path, name, "").replace(" ", "")


def test_a_goal_of_one_long_word_is_printed_whole(tmp_path):
    word = "Pneumonoultramicroscopicsilicovolcanoconiosis" * 2
    assert word in card_text(tmp_path, "Meg", "", goal=word).replace(" ", "")
