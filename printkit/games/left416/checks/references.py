"""Looking up a name that may be in more than one folder."""

from typing import Any

from printkit.problems import Problems, where_of
from printkit.validate.catalogue import Catalogue
from printkit.validate.models import Item
from printkit.wording import quoted, suggestion


def find_among(reference: str, problems: Problems, *catalogues: Catalogue[Any]) -> Item | None:
    """As `Catalogue.find`, over several kinds."""
    misses = Problems()
    for catalogue in catalogues:
        item: Item | None = catalogue.find(reference, misses)
        if item:
            return item
    # A catalogue is silent about an item that is only broken, as that has been reported.
    if len(misses) == len(catalogues) and (where := where_of(reference)):
        kinds = " or ".join(catalogue.kind for catalogue in catalogues)
        names = [known.name for catalogue in catalogues for known in catalogue]
        omitted = "".join(catalogue.why_absent(reference) for catalogue in catalogues)
        remedy = omitted or suggestion(reference, names)
        problems.error(
            where,
            "unknown-reference",
            f"There is no {quoted(reference)} among the {kinds}.{remedy}",
        )
    return None
