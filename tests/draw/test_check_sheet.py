"""Each fault here is in only a variant that the check might pass over."""

from functools import partial

import pytest
from PIL import Image

from printkit.art.colour import Role
from printkit.art.drawing import Bitmap, Label, Shape, group
from printkit.art.geometry import Box
from printkit.draw import check_pdf_output, page_check_cache
from printkit.draw.check_sheet import check_sheet
from printkit.draw.engine.document import Document
from printkit.options import Ink, Options, Paper
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import Location, Text
from printkit.resources import FONTS
from printkit.theme import Theme
from tests.packs import write_pack

PAGE = """{%% extends "base.html" %%}{%% block content %%}
<div {{ painted(art.fitted) }} style="height: 40mm; width: 40mm"></div>
<p style="position: absolute; top: 18mm; left: 10mm">Words</p>%s
{%% endblock %%}"""
SQUARE = Box(0, 0, 40, 40)
FRAME = group(Shape(SQUARE.polygon, stroke=Role.INK))
LOW, MONO = ["a4 low", "letter low"], ["a4 mono", "letter mono"]


def showing(art, settings):
    return [Page("trial.html", {"art": art})]


def dressed(folder, style="", html=""):
    write_pack(folder, {"templates/trial.html": PAGE % html, "templates/theme.css": style})
    return Theme(template_folders=(folder / "templates",))


def checked(theme, plan=lambda ink: partial(showing, FRAME), paper=Paper.A4, **options):
    """`plan` gives the sheet's `compose` for an ink."""
    variants = [
        (
            Sheet("trial", "Trial", "T-1", plan(ink)),
            PageSettings(Options(paper=paper, ink=ink, **options), theme, "Trial"),
        )
        for ink in Ink
    ]
    return check_sheet(variants, is_first_paper=paper is Paper.A4)


def failures(theme, *plan):
    """The variants that fail, and the codes of their faults."""
    failing, codes = [], set()
    for paper in Paper:
        counts, problems = checked(theme, *plan, paper=paper)
        failing += [f"{paper} {ink}" for ink, count in zip(Ink, counts, strict=True) if not count]
        codes |= {problem.code for problem in problems}
    return failing, codes


@pytest.fixture(autouse=True)
def _nothing_remembered():
    page_check_cache._memory_of.cache_clear()


@pytest.fixture
def layouts(monkeypatch):
    sizes, lay_out = [], Document.lay_out_page
    monkeypatch.setattr(
        Document, "lay_out_page", lambda self, size: sizes.append(size) or lay_out(self, size)
    )
    return sizes


@pytest.mark.parametrize(
    ("selector", "failing"),
    [
        (".letter", ["letter colour", "letter low", "letter mono"]),
        (".ink-low", LOW),
        (".a4.ink-mono", ["a4 mono"]),
        ("[class*=mono]", MONO),
        (".a4:not(.ink-colour)", ["a4 low", "a4 mono"]),
    ],
)
def test_a_style_that_fails_on_one_paper_or_in_one_ink_is_found(tmp_path, selector, failing):
    found = failures(dressed(tmp_path, selector + " p { font-size: 5pt }"))
    assert found == (failing, {"small-type"})


@pytest.mark.parametrize(
    ("style", "count"),
    [
        (".ink-low p, .ink-mono p { color: var(--muted); border-color: red }", 1),
        (".ink-low p { color: red; font-weight: 600 }", 2),
        (".ink-low p { color: red } .ink-low p { margin: 0 }", 2),
        (".ink-low { p { color: red } margin: 0 }", 2),
        (".ink-low p::first-letter { color: red }", 2),
        (".ink-low p { background: red }", 2),  # which may not come near the paper's edge
        (".ink-low p { color: var(--nonesuch) }", 2),
    ],
)
def test_a_style_that_only_colours_costs_no_layout(tmp_path, layouts, style, count):
    checked(dressed(tmp_path, style))
    assert len(layouts) == count


@pytest.mark.parametrize(
    ("question", "failing"),
    [
        ("press.options.low_ink", LOW),
        ("press.options.ink == 'mono'", MONO),
        ("'MONO' in press.options|string", MONO),
    ],
)
def test_a_template_that_fails_in_one_ink_is_found(tmp_path, question, failing):
    html = f'{{% if {question} %}}<p style="font-size: 5pt">Small</p>{{% endif %}}'
    assert failures(dressed(tmp_path, html=html)) == (failing, {"small-type"})


def planned(mark, ink):
    return partial(showing, group(FRAME, mark) if ink is Ink.MONO else FRAME)


def composed(mark, settings):
    return planned(mark, settings.options.ink)(settings)


class Painted:
    def __init__(self, mark, settings):
        self.mark, self.settings = mark, settings

    def fitted(self, box):
        return group(FRAME, self.mark if self.settings.options.ink is Ink.MONO else ())


def painted(mark, settings):
    return showing(Painted(mark, settings), settings)


@pytest.mark.parametrize("asks", [planned, composed, painted])
@pytest.mark.parametrize(
    ("mark", "code"),
    [
        (Shape(SQUARE.polygon, Role.INK), "text-over-picture"),
        (Label("Far too many words", Box(0, 0, 3, 3)), "overflow"),
    ],
)
def test_art_that_fails_in_one_ink_is_found(tmp_path, monkeypatch, asks, mark, code):
    monkeypatch.setattr("printkit.installed._code_prefixes", lambda: ("printkit.", f"{__name__}."))
    plan = partial(planned, mark) if asks is planned else lambda _: partial(asks, mark)
    assert failures(dressed(tmp_path), plan) == (MONO, {code})


@pytest.mark.parametrize(("question", "composes"), [("paper", 1), ("low_ink", 2), ("ink", 3)])
def test_a_sheet_is_composed_for_each_answer_and_laid_out_once(
    tmp_path, layouts, question, composes
):
    answers = []

    def compose(settings):
        answers.append(getattr(settings.options, question))
        return showing(FRAME, settings)

    counts, problems = checked(dressed(tmp_path), lambda _: compose)
    assert (counts, list(problems)) == ([1, 1, 1], [])
    assert (len(answers), len(layouts)) == (composes, 1)


def test_lines_that_are_joined_only_on_letter_are_warned_of(tmp_path):
    style = ".verse { height: 20mm } .letter .verse { height: 6mm }"
    theme = dressed(tmp_path, style, '<div class="verse">{{ verse }}</div>')
    page = Page("trial.html", {"art": FRAME, "verse": Text("A\nB\nC", Location("pack.yaml", 2))})
    found = [checked(theme, lambda _: lambda _: [page], paper)[1] for paper in Paper]
    assert [[problem.code for problem in each] for each in found] == [[], ["joined-lines"]]


@pytest.mark.parametrize(
    ("own", "tried"),
    [
        ("nothing", []),
        ("template", ["written"]),
        ("svg", ["written"]),
        ("font", ["write_pdf"]),
        ("picture", ["encoded"]),
    ],
)
def test_what_could_fail_as_it_is_written_is_tried_once(tmp_path, monkeypatch, own, tried):
    Image.new("RGB", (9, 9)).save(picture := tmp_path / "own.png")
    (font := tmp_path / "own.ttf").write_bytes(min(FONTS.glob("*.ttf")).read_bytes())
    themes = {"template": dressed(tmp_path), "font": Theme(fallback_fonts=(font,))}
    art = group(FRAME, Bitmap(picture, SQUARE, Box(0, 0, 1, 1)) if own == "picture" else ())
    pages, calls = [cutting_page(art, "Trial")], []
    for name in ("written", "write_pdf", "encoded"):
        monkeypatch.setattr(check_pdf_output, name, lambda *_, name=name: calls.append(name))
    for paper in Paper:
        checked(themes.get(own, Theme()), lambda _: lambda _: pages, paper, svg=own == "svg")
    assert calls == tried


def labelled(on_letter, settings):
    words = on_letter if settings.options.paper is Paper.LETTER else "Door"
    label = Label(Text(words, Location("pack.yaml", 2)), Box(0, 0, 20, 5))
    return [cutting_page(group(FRAME, label), Text("Trial", Location("pack.yaml", 1)))]


def test_a_piece_that_is_the_same_on_each_paper_has_its_labels_set_once(monkeypatch):
    pages, lay_out = [], page_check_cache.lay_out_page
    monkeypatch.setattr(
        page_check_cache, "lay_out_page", lambda *it: pages.append(it[1]) or lay_out(*it)
    )
    assert failures(Theme(), lambda _: partial(labelled, "Door")) == ([], set())
    assert ["Door" in html for html in pages] == [True, False]


@pytest.mark.parametrize(
    ("on_letter", "style"),
    [("Door " * 30, None), ("Door", ".letter .pieces .piece-label { letter-spacing: 9mm }")],
)
def test_a_label_that_fails_only_on_letter_is_found(tmp_path, on_letter, style):
    theme = dressed(tmp_path, style) if style else Theme()
    found = failures(theme, lambda _: partial(labelled, on_letter))
    assert found == ([f"letter {ink}" for ink in Ink], {"overflow"})


def test_pieces_that_cannot_be_written_for_a_cutting_machine_are_found(tmp_path):
    page = Page("trial.html", {"art": FRAME}, cutting=FRAME)
    counts, [problem] = checked(dressed(tmp_path), lambda _: lambda _: [page], svg=True)
    assert counts == [None, None, None]
    assert problem.message.startswith("For --svg")
