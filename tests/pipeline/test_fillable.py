import pikepdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest
from PIL import ImageChops

from tests.packs import write_pack
from tests.pages import build

FORMS = ("fillable-card.pdf", "fillable-player-sheet.pdf")


def fields_of(pdf):
    return {str(field.T): field for field in pdf.Root.AcroForm.Fields}


def type_into(path, name, text):
    """Click and type as a reader would. Returns the ink that it adds, and the value saved."""
    with pikepdf.open(path) as pdf:
        left, bottom, right, top = map(float, fields_of(pdf)[name].Rect)
    document = pdfium.PdfDocument(path)
    document.init_forms()
    page, form = document[0], document.formenv
    before = page.render(scale=2).to_pil().convert("L")
    for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
        event(form, page, 0, (left + right) / 2, (bottom + top) / 2)
    for letter in text:
        raw.FORM_OnChar(form, page, ord(letter), 0)
    raw.FORM_ForceToKillFocus(form)
    added = ImageChops.subtract(before, page.render(scale=2).to_pil().convert("L"))
    saved = path.with_suffix(".filled")
    document.save(saved)
    with pikepdf.open(saved) as pdf:
        return added.crop(added.getbbox() or (0, 0, 0, 0)), str(fields_of(pdf)[name].V)


@pytest.mark.parametrize("name", FORMS)
def test_every_field_has_a_name_of_its_own_and_is_on_a_page(quick, name):
    with pikepdf.open(quick.path.with_name(name)) as pdf:
        assert len(fields_of(pdf)) == len(pdf.Root.AcroForm.Fields) > 40
        assert len(fields_of(pdf)) == sum(len(page.Annots) for page in pdf.pages)
        assert not [each for each in fields_of(pdf) if each.startswith(("Box", "Line"))]


@pytest.mark.parametrize(
    ("form", "name", "text", "value"),
    [
        ("fillable-card.pdf", "Card 2: FA", "7", "7"),
        ("fillable-card.pdf", "Card 1: Kills", "416", "416"),
        ("fillable-card.pdf", "Card 1: Name", "Ζωή Борис", "Ζωή Борис"),
        ("fillable-card.pdf", "Card 1: Health: Bruised", "", "/Yes"),
        ("fillable-player-sheet.pdf", "Notes 2", "Zoë owes me", "Zoë owes me"),
    ],
)
def test_what_is_entered_shows_and_is_saved(quick, form, name, text, value):
    ink, saved = type_into(quick.path.with_name(form), name, text)
    assert saved == value
    assert ink.width > 8


@pytest.mark.parametrize(("name", "turned"), [("Concept", True), ("Personal Goal 1", False)])
def test_typing_is_the_same_way_up_as_its_face(quick, name, turned):
    ink, _ = type_into(quick.path.with_name(FORMS[0]), f"Card 1: {name}", "TTTT")
    top, bottom = (
        sum(ink.crop((0, y, ink.width, y + ink.height // 2)).tobytes())
        for y in (0, ink.height // 2)
    )
    assert (bottom > top) == turned


def test_the_typing_font_has_greek_and_cyrillic(quick):
    with pikepdf.open(quick.path.with_name(FORMS[0])) as pdf:
        letters = pdf.Root.AcroForm.DR.Font.Typed.ToUnicode.read_bytes().decode()
    assert all(f"> <{ord(letter):04X}>" in letters for letter in "AëΩЖệ")


def test_the_pack_has_no_field_and_no_whole_font(quick):
    with pikepdf.open(quick.path) as pdf:
        assert "/AcroForm" not in pdf.Root
        dictionaries = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        fonts = [each.FontFile2 for each in dictionaries if "/FontFile2" in each]
        assert max(len(font.read_bytes()) for font in fonts) < 100_000


def test_awkward_names_still_give_separate_fields(tmp_path):
    achievements = """
- {name: Notes 1, text: Take one., event: survive}
- {name: 'Mr. "<b>"', text: Take two., event: survive}
"""
    pack = write_pack(tmp_path / "pack", {"achievements/own.yaml": achievements})
    build(tmp_path / "out", pack, "--only", "player-sheet", "--extras")
    with pikepdf.open(tmp_path / "out/selection-fillable-player-sheet.pdf") as pdf:
        assert len(fields_of(pdf)) == len(pdf.Root.AcroForm.Fields)
        assert {'Mr "<b>"', "Notes 1", "Notes 2"} <= set(fields_of(pdf))
