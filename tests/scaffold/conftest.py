import pytest

from tests.pages import run


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """A new pack, which is also the working folder."""
    folder = tmp_path / "friday group"
    assert run("init", folder).exit_code == 0
    monkeypatch.chdir(folder)
    return folder
