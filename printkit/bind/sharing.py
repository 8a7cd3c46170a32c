"""Reconciles what separately drawn sheets embed: their art and their subsets of fonts."""

import re
from hashlib import sha256
from string import ascii_uppercase

import pikepdf

_SHAPE_KEYS = ("/BBox", "/Matrix", "/Width", "/Height")
_SUBSET_TAG = re.compile(r"^/[A-Z]{6}\+")
_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")


def share_repeated_art(pdf: pikepdf.Pdf) -> None:
    """Stores once the art that many sheets carry, such as the office's emblem."""
    first_copies: dict[bytes, pikepdf.Object] = {}
    digests: dict[tuple[int, int], bytes] = {}

    def share(holder: pikepdf.Object) -> bytes:
        """Point `holder` at the first copy of each thing it draws; return their digests."""
        objects = holder.get("/Resources", pikepdf.Dictionary()).get(
            "/XObject", pikepdf.Dictionary()
        )
        for name, art in objects.items():
            objects[name] = first_copies.setdefault(digest(art), art)
        return b"".join(digest(art) for _, art in objects.items())

    def digest(art: pikepdf.Object) -> bytes:
        if art.objgen not in digests:
            # Text and transparency groups depend on more than the stream, so stay apart.
            setting = art.objgen if "/Group" in art else [art.get(key) for key in _SHAPE_KEYS]
            inner = digest(art.SMask) if "/SMask" in art else share(art)
            whole = repr(setting).encode() + inner + art.read_raw_bytes()
            digests[art.objgen] = sha256(whole).digest()
        return digests[art.objgen]

    for page in pdf.pages:
        share(page.obj)


def tag_font_subsets(pdf: pikepdf.Pdf) -> None:
    """Gives each subset a tag of its own (ISO 32000, 9.6.4), or printers may mix their glyphs."""
    names: dict[tuple[int, int], pikepdf.Name] = {}
    for font in pdf.objects:
        if not isinstance(font, pikepdf.Dictionary) or font.get("/Type") != pikepdf.Name.Font:
            continue
        [outlines] = font.get("/DescendantFonts", [font])
        if (descriptor := outlines.get("/FontDescriptor")) is None:
            continue
        if descriptor.objgen not in names:
            files = (descriptor[key].read_raw_bytes() for key in _FONT_FILES if key in descriptor)
            digest = sha256(b"%d" % len(names) + b"".join(files)).digest()
            tag = "".join(ascii_uppercase[byte % 26] for byte in digest[:6])
            name = _SUBSET_TAG.sub(f"/{tag}+", str(descriptor.FontName))
            names[descriptor.objgen] = pikepdf.Name(name)
        font.BaseFont = outlines.BaseFont = descriptor.FontName = names[descriptor.objgen]
