"""Stores once the art that many sheets carry, such as the office's emblem."""

from hashlib import sha256

import pikepdf

_SHAPE_KEYS = ("/BBox", "/Width", "/Height")


def share_repeated_art(pdf: pikepdf.Pdf) -> None:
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
