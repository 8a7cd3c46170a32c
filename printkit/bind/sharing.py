"""Stores once the art that many sheets carry, such as the office's emblem."""

from hashlib import sha256

import pikepdf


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
            # Text, masks and transparency depend on more than the stream, so stay apart.
            plain = "/Group" not in art and "/SMask" not in art
            setting = repr(art.get("/BBox") if plain else art.objgen).encode()
            digests[art.objgen] = sha256(setting + share(art) + art.read_raw_bytes()).digest()
        return digests[art.objgen]

    for page in pdf.pages:
        share(page.obj)
