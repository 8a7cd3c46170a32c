import json

import pytest

from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.games.left416.packs import MEG, scenario
from tests.packs import write_pack

CALLED_BLANK = {
    "card": ("infestation", "characters", {"name": "Blank", "role": "Civilian"}),
    "chart": (
        "infestation",
        "charts",
        {
            "name": "Blank",
            "floors": [{"sections": [{"name": "Shop", "width": 4, "length": 4, "door": "stout"}]}],
        },
    ),
    "gear": ("left-416-dead", "weapons", {"name": "Blank", "slot": "hand", "close": 1}),
    "minis": ("left-416-dead", "survivors", MEG | {"name": "Blank"}),
    "spider": ("left-416-dead", "scenarios", scenario(name="Blank")),
}


@pytest.mark.parametrize("kind", CALLED_BLANK)
def test_an_item_called_blank_does_not_displace_the_blank(tmp_path, kind):
    base, folder, item = CALLED_BLANK[kind]
    pack = write_pack(tmp_path, {f"{folder}/own.yaml": json.dumps(item)}, f"extends: {base}")
    job = prepare(str(pack), {"only": (kind,)}, Problems())
    printed = [
        id_ for sheet in job.sheets for page in sheet.compose(job.settings) for id_ in page.ids
    ]
    assert {"blank", "blank-2"} <= set(printed)
