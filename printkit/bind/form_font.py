"""Embeds the font that form fields are typed in, whole, since any letter may be typed."""

import pikepdf
from pikepdf import Array, Dictionary, Name

from printkit.art.text.typefaces import FACES, font_at

_FILE, _NAME = FACES["body"], Name("/FiraSans-Regular")
_UNITS = 1000  # to the em, in a PDF
_NON_SYMBOLIC = 32
_MOST_IN_A_BLOCK = 100
_LAST_SINGLE_UNIT = 0xFFFF  # of UTF-16
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{blocks}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def form_font(pdf: pikepdf.Pdf) -> pikepdf.Object:
    """Adds the font. Viewers find a typed letter's glyph by reading `ToUnicode` backwards."""
    font = font_at(_FILE)
    letters = [code for code in sorted(font.face.unicodes) if ord(" ") <= code <= _LAST_SINGLE_UNIT]
    glyphs = [font.get_nominal_glyph(code) for code in letters]
    per_unit = _UNITS / font.face.upem
    extents = font.get_font_extents("ltr")
    ascent, descent = round(extents.ascender * per_unit), round(extents.descender * per_unit)
    data = _FILE.read_bytes()
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=_NAME,
        Flags=_NON_SYMBOLIC,
        FontBBox=[0, descent, _UNITS, ascent],
        ItalicAngle=0,
        Ascent=ascent,
        Descent=descent,
        CapHeight=690,
        StemV=80,
        FontFile2=pdf.make_stream(data, Length1=len(data)),
    )
    # Each letter has a code of its own, as some share a glyph. Code 0 is the missing glyph.
    outlines = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=_NAME,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        CIDToGIDMap=pdf.make_stream(b"".join(glyph.to_bytes(2) for glyph in (0, *glyphs))),
        FontDescriptor=pdf.make_indirect(descriptor),
        W=[1, Array([round(font.get_glyph_h_advance(glyph) * per_unit) for glyph in glyphs])],
    )
    composite = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=_NAME,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(outlines)],
        ToUnicode=pdf.make_stream(_to_unicode(letters)),
    )
    return pdf.make_indirect(composite)


def _to_unicode(letters: list[int]) -> bytes:
    pairs = [f"<{code:04X}> <{letter:04X}>" for code, letter in enumerate(letters, 1)]
    runs = (pairs[n : n + _MOST_IN_A_BLOCK] for n in range(0, len(pairs), _MOST_IN_A_BLOCK))
    blocks = ("\n".join([f"{len(run)} beginbfchar", *run, "endbfchar"]) for run in runs)
    return _CMAP.format(blocks="\n".join(blocks)).encode()
