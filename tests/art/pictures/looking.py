"""Reads pictures and colours back from finished pages."""

import numpy as np
import pikepdf


def patch(page, colour, scale=2, within=30):
    """Which pixels of the rendered page are of about this colour."""
    bands = map(np.asarray, page.render(scale=scale).to_pil().split())
    red, green, blue = (
        (level - within < band) & (band < level + within)
        for band, level in zip(bands, colour, strict=True)
    )
    return red & green & blue


def images(printed):
    """Each picture that is embedded in the file, less their masks."""
    with pikepdf.open(printed.path) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        masks = {each.SMask.objgen for each in streams if "/SMask" in each}
        return [
            pikepdf.PdfImage(each).as_pil_image()
            for each in streams
            if each.get("/Subtype") == "/Image" and each.objgen not in masks
        ]
