import pytest

from tests.packs import write_pack
from tests.preview.chromium import chromium
from tests.preview.running import MEG


@pytest.fixture
def pack(tmp_path):
    """A pack whose only Survivor is Meg."""
    manifest = "title: Friday group\nextends: left-416-dead\nomit: {survivors: all}\n"
    return write_pack(tmp_path / "my pack", {"survivors/meg.yaml": MEG}, manifest)


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session")
def browser(downloads):
    with chromium(downloads) as driver:
        yield driver
