"""Draws the pictures and the font that the tests print."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageDraw

RED, GREEN, BLUE, MAGENTA = (220, 20, 20), (20, 200, 20), (20, 20, 220), (230, 20, 230)


def headshot(size=(900, 1200), at=0.5):
    """A head with a magenta cap and green shoulders, against blue. `at` is how far across."""
    image = Image.new("RGB", size, BLUE)
    pen, x, unit = ImageDraw.Draw(image), size[0] * at, size[1] / 12
    pen.ellipse((x - 4 * unit, 8 * unit, x + 4 * unit, 16 * unit), GREEN)
    pen.ellipse((x - 2.4 * unit, 2 * unit, x + 2.4 * unit, 8.4 * unit), (224, 172, 130))
    pen.pieslice((x - 2.5 * unit, unit, x + 2.5 * unit, 7 * unit), 180, 360, MAGENTA)
    for eye in (x - unit, x + unit):
        pen.circle((eye, 5 * unit), unit / 4, "black")
    pen.arc((x - unit, 5.5 * unit, x + unit, 7.3 * unit), 20, 160, "black", round(unit / 8))
    return image


def figure(coat=MAGENTA):
    """Someone who holds one arm out, on a background that was erased but is still red."""
    image = Image.new("RGBA", (800, 1200), (*RED, 0))
    pen = ImageDraw.Draw(image)
    pen.line([(320, 1100), (380, 640), (470, 1100)], BLUE, 80)
    pen.line([(260, 640), (320, 370), (450, 370), (700, 300)], coat, 64, "curve")
    pen.rounded_rectangle((300, 320, 470, 700), 40, coat)
    pen.circle((385, 230), 100, (150, 100, 70))
    pen.point((5, 1195), "black")  # a speck that the eraser missed
    return image


def write_font(path, heights, family="Trial"):
    """Each letter is a bar, as many thousandths of an em tall as `heights` says."""

    def bar(height):
        pen = TTGlyphPen(None)
        if height:
            pen.moveTo((100, 0))
            for corner in ((100, height), (400, height), (400, 0)):
                pen.lineTo(corner)
            pen.closePath()
        return pen.glyph()

    names = {ord(letter): f"uni{ord(letter):04X}" for letter in heights}
    glyphs = {".notdef": bar(0)} | {names[ord(key)]: bar(tall) for key, tall in heights.items()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 100)))
    font.setupHorizontalHeader(ascent=900, descent=-200)
    font.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    font.setupOS2(usWeightClass=400)
    font.setupPost()
    font.save(path)
    return path
