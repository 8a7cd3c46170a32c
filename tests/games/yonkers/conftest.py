import pytest

from tests.games.yonkers.packs import Built


@pytest.fixture(scope="session")
def whole(bundled):
    """The default pack, and what the terminal said as it was built."""
    printed = bundled("yonkers")
    folder = printed.path.parent
    return Built(folder, folder.with_suffix(".txt").read_text("utf-8"), printed)
