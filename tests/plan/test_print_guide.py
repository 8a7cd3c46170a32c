import pytest

from printkit.plan.print_guide import PrintFile, page_ranges, print_runs
from printkit.plan.sheets import Entry, Stock


@pytest.mark.parametrize(
    ("pages", "expected"), [([4], "4"), ([2, 3, 4], "2-4"), ([1, 3, 4, 9], "1, 3-4, 9")]
)
def test_page_ranges(pages, expected):
    assert page_ranges(pages) == expected.replace("-", "\N{EN DASH}")


def test_each_run_counts_its_own_stock_and_empty_trays_are_left_out():
    contents = [
        Entry("map", "Maps", Stock.CARD, 1, True, range(1, 2)),
        Entry("leaflet", "Leaflets", Stock.PAPER, 2, False, range(2, 6)),
        Entry("map", "Maps", Stock.PAPER, 1, True, range(6, 7)),
    ]
    two_sided, secret = print_runs(contents)
    assert (two_sided.print_file, two_sided.sheets) == (PrintFile.TWO_SIDED, {Stock.PAPER: 2})
    assert secret.sheets == {Stock.PAPER: 1, Stock.CARD: 1}
    assert secret.sections == {"Maps": "1, 6"}
