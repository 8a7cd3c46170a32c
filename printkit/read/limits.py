"""How much a pack may hold. Each is far above real use; docs/packs.md lists them."""

MEGABYTE = 1_000_000

TEXT_BYTES = 2 * MEGABYTE
WORKBOOK_BYTES = 5 * MEGABYTE
FOLDER_BYTES = 10 * MEGABYTE
PICTURE_BYTES = 50 * MEGABYTE
FONT_BYTES = 50 * MEGABYTE
PICTURE_PIXELS = 64_000_000
ANIMATION_PIXELS = 16_000_000  # Pillow holds four copies of an animated WebP's frame.

FILES = 5_000
ITEMS = 5_000
WORKBOOKS = 20
#: In all the decks of a pack, copies included; and of one card.
CARDS, COPIES = 2_000, 200
#: In one file and in one folder. Keys count, and so does each repeat by an alias.
VALUES = 200_000
#: How much text counts as one value. Text with placeholders is compiled, and so costs more.
CHARACTERS, PLACEHOLDER_CHARACTERS = 100, 2
KEYS = 500
MARKDOWN_LINES = 20_000
NESTING = 20
ALIASES = 1_000
COLUMNS = 200
#: Empty ones count, and a sheet that was formatted to its last row has a million of those.
CELLS = 3_000_000
#: In all the XML of a workbook. openpyxl holds a whole row of them at once.
ELEMENTS = 400_000
PACKS = 10
#: Wording a problem takes a search for what was meant, so a flood of them is cut short.
PROBLEMS = 500
