import pytest

from tests.packs import write_pack

MEG = """
name: Мэг
concept: Unflappable Teacher
fa: 4
nfa: 7
main_weapon: Uzi
goal: Find the school bus.
"""
HOUSE_RULE = """
## Τσάι <b>first</b> {#tea-break}
Stop for *tea* & cake:

- once a Mission
- never in a Fight
"""


@pytest.fixture(scope="session")
def own_pack(tmp_path_factory):
    files = {"survivors/meg.yaml": MEG, "rules/tea.md": HOUSE_RULE}
    return write_pack(tmp_path_factory.mktemp("pack"), files)


@pytest.fixture(scope="session")
def quick(own_pack, built_once):
    """A quick pack for three, with its extras."""
    return built_once("own-quick", own_pack, "--quick", "--extras", "--players", 3)
