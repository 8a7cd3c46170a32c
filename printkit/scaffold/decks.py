"""`printkit new deck`: a spreadsheet with a few cards to type over."""

import csv
import io

from printkit.fields import slug
from printkit.problems import Problems, UsageError
from printkit.read.folders import DECKS
from printkit.scaffold.writing import create
from printkit.validate.decks import read_decks
from printkit.validate.pack import Pack
from printkit.wording import quoted

_EXAMPLE = (
    ("Name", "Type", "Text", "Flavour", "Picture", "Copies", "Cost"),
    ("Lights Out", "Hazard", "Nobody can see until **next round**.", "", "moon", 2, 1),
    ("Spare Key", "Find", "Open any one :lock: door.", "It was under the mat.", "key", 1, 2),
    ("A Quiet Moment", "Rest", "Everyone gets back 1 :heart:.", "", "", 1, ""),
)


def write_deck(pack: Pack, name: str) -> str:
    """Returns the path of the file in the pack. Raises UsageError if its id is taken."""
    for deck in read_decks(pack, Problems()):
        if deck.id == slug(name) and pack.owns(deck.where):
            raise UsageError(
                f"{deck.where.file} already has the deck {quoted(deck.id)}, and is never "
                "overwritten. Edit it there, or choose another name."
            )
    path = f"{pack.folder_for(DECKS)}/{slug(name)}.csv"
    table = io.StringIO()
    csv.writer(table).writerows(_EXAMPLE)
    create(pack.folder, {path: table.getvalue().encode("utf-8-sig")})  # so that Excel keeps UTF-8
    return path
