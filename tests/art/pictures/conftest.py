import pytest

from tests.packs import write_pack

MEG = "name: Meg\nconcept: Calm Teacher\nfa: 4\nnfa: 7\nmain_weapon: Uzi\ngoal: Get home.\n"


@pytest.fixture
def pack(tmp_path):
    """A pack with Meg in it. Keys added to her file start on line 7."""
    (tmp_path / "pack/survivors").mkdir(parents=True)

    def pack(keys="", theme="", files=(), name="Meg"):
        survivor = f"{MEG.replace('Meg', name)}{keys}\nid: meg\n"
        manifest = f"extends: left-416-dead\ntheme: {{{theme}}}\n"
        files = {"survivors/meg.yaml": survivor, **dict(files)}
        return write_pack(tmp_path / "pack", files, manifest)

    return pack


@pytest.fixture
def album(pack, tmp_path):
    """The folder of Meg's file."""
    return tmp_path / "pack/survivors"
