"""A pack's own passages reach the right readers, and leave no page saying the opposite."""

from importlib import import_module

import pytest

from printkit.draw.worker_tasks import page_texts
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.packs import extending, line_of, problems_of, write_pack
from tests.pages import build, only

L4D = "left-416-dead"
#: The sheets that have each game's house rules and its notes for the GM.
HOMES = {
    L4D: ("house-rules", "gm-guide:guide"),
    "yonkers": ("reference:house-rules", "gm-rules"),
    "the-fight": ("house-rules", "gm-rules"),
    "infestation": ("table:chance", "gm-rules"),
}
OWN = """
## Friendly fire
A fumble wounds a friend.

## The twist {#gm-twist}
The pilot is infected.
"""


def job_of(pack, **options):
    return prepare(str(pack), options, Problems())


def shown(pack, *sheets):
    job = job_of(pack, only=sheets)
    return " ".join(" ".join(page_texts(each, job.settings)) for each in job.sheets)


@pytest.mark.parametrize("base", HOMES)
def test_a_house_rule_is_for_everyone_and_a_note_for_the_gm_alone(base, tmp_path):
    pack = extending(base, tmp_path / "pack", rules=OWN)
    printed = build(tmp_path / "out", pack, *only(*HOMES[base]))
    for words, gm_only in (("A fumble wounds a friend.", False), ("The pilot is infected.", True)):
        pages = zip(printed.texts, printed.manifest, strict=True)
        assert [entry["gm_only"] for text, entry in pages if words in text] == [gm_only]
    assert "twist" not in str(printed.manifest)

    quick = job_of(pack, quick=True)
    names = {sheet.name for sheet in quick.sheets}
    assert names & {"house-rules", "reference:house-rules"}
    assert HOMES[base][1] in names
    reading = str(quick.game.rulebook(quick.content))
    assert "A fumble wounds" in reading
    assert "pilot is infected" not in reading
    assert problems_of(pack) == []


@pytest.mark.parametrize(
    ("file", "heading", "secret"),
    [
        ("gm.md", "Twist", True),
        ("GM notes.md", "Twist", True),
        ("secrets/act-1.md", "Twist", True),
        ("own.md", "GM’s twist", True),
        ("own.md", "Twist (GM)", True),
        ("own.md", "Twist: GM only", True),
        ("own.md", "Twist {#narration-twist}", True),
        ("own.md", "Twist {#gm-tokens}", True),
        ("own.md", "Twist {#gn-tokens}", True),
        ("own.md", "Bribing the GM", False),
        ("secret-doors.md", "Secret doors", False),
        ("dogma.md", "Twist {#mod-twist}", False),
    ],
)
def test_what_counts_as_the_gms(file, heading, secret, tmp_path):
    job = job_of(write_pack(tmp_path, {f"rules/{file}": f"## {heading}\nA mole is aboard."}))
    assert ("A mole" not in str(job.game.rulebook(job.content))) == secret
    assert ("A mole" not in str(job.content.passages.house_rules)) == secret


def test_the_gms_notes_may_speak_of_the_secret_of_yonkers(tmp_path):
    word = job_of("yonkers").content.sealed.secret.giveaways[0]
    assert problems_of(extending("yonkers", tmp_path, rules=f"## GM hint\nThe {word}.")) == []
    (leak,) = problems_of(extending("yonkers", tmp_path, rules=f"## Hint\nThe {word}."))
    assert leak.code == "leaks-secret"


@pytest.mark.parametrize(
    ("base", "passage", "code", "advice"),
    [
        (L4D, "Low {#test-rol}\nRoll.", "passage-id", "Did you mean `test-roll`?"),
        (L4D, "Low {#roll-test}\nRoll.", "passage-id", "Did you mean `test-roll`?"),
        (L4D, "Roll low\nRoll.", "passage-id", "Did you mean `test-roll`?"),
        (L4D, "Pull {#caption-darg}\n{{ effect.hits }}", "passage-id", "mean `caption-drag`?"),
        ("yonkers", "Go {#walk-pase}\nSlowly.", "passage-id", "Did you mean `walk-pace`?"),
        ("infestation", "Go {#doors-roll}\nKnock.", "passage-id", "Did you mean `door-roll`?"),
        ("the-fight", "Cover\nWalls stop shots.", "passage-id", "replaces “One more exchange”"),
        (L4D, "Dazed {#caption-stun}\nIt tickles.", "repeated-rule", "`marker-stun`"),
        ("yonkers", "Dry {#marker-dry}\nReload at will.", "repeated-rule", "`ammo-roll`"),
        ("the-fight", "Down {#down-floor}\nCrawl.", "repeated-rule", "`marker-down`"),
        ("infestation", "Wet {#sewer-flood}\nSwim.", "repeated-rule", "`marker-flooded`"),
        (L4D, "Roll {#test-roll}\nRoll a d12.", "reworded-number", "`rules.die`"),
        (L4D, "Pull {#caption-drag}\nThey take no hits.", "reworded-number", "`effect.hits`"),
        ("yonkers", "Go {#walk-pace}\nThey move 19 cm.", "reworded-number", "`rules.zombies.pace`"),
    ],
)
def test_a_doubtful_passage_gets_a_warning(base, passage, code, advice, tmp_path):
    (problem,) = problems_of(extending(base, tmp_path, rules=f"## {passage}"))
    assert (problem.severity, problem.code) == ("warning", code)
    assert advice in problem.message
    assert line_of(tmp_path, problem).startswith("## ")


def test_sound_passages_get_no_warning(tmp_path):
    rules = """
    ## Roll {#test-roll}
    Roll a d10 where no one can see.
    ## Dazed {#caption-stun}
    It tickles.
    ## Tickled {#marker-stun}
    Giggle.
    ## Friendly fire {#fight-friendly}
    A 10 hits a friend.
    """
    assert problems_of(extending(L4D, tmp_path, rules=rules)) == []


@pytest.mark.parametrize("base", HOMES)
def test_the_passages_said_to_repeat_each_other_exist(base):
    module = "passages" if base == L4D else "validation"
    standard = import_module(f"printkit.games.{job_of(base).pack.game}.{module}").STANDARD
    named = {id_ for one, others in standard.repeats.items() for id_ in (one, *others)}
    assert named
    assert named <= standard.by_id.keys()


@pytest.mark.parametrize(
    ("base", "id_", "sheet", "old", "new"),
    [
        (L4D, "caption-drag", "gm-guide:guide", "a round at Close", "Toss a coin."),
        (L4D, "fight-hits", "gm-guide:guide", "failed or rolled lower", "Toss a coin."),
        (L4D, "danger-failure", "gm-guide:guide", "Failed NFA, outside", "Chance"),
        (L4D, "fight-hits", "poster:fight", "For example", "By the standard rules"),
        ("the-fight", "step-wheel", "wheel", "end of every exchange", "Chance"),
        ("the-fight", "down-clock", "clock", "for each exchange", "Point at 0"),
        ("the-fight", "action-costly", "character-sheet", "Reloading is an action", "Weapons"),
    ],
)
def test_a_summary_gives_way_to_a_reworded_rule(base, id_, sheet, old, new, tmp_path):
    assert old in shown(base, sheet)
    text = shown(extending(base, tmp_path, rules=f"## Chance {{#{id_}}}\nToss a coin."), sheet)
    assert old not in text
    assert new in text


@pytest.mark.parametrize(
    ("base", "id_", "sheet"), [(L4D, "stun", "tokens"), ("infestation", "fallen", "template:gas")]
)
def test_a_marker_grows_to_hold_a_long_reminder(base, id_, sheet, tmp_path):
    reminder = "Stand very still and think about **what you have done**. " * 12 + "Then go on."
    pack = extending(base, tmp_path / "pack", rules=f"## Dazed {{#marker-{id_}}}\n{reminder}")
    assert reminder.replace("*", "") in build(tmp_path / "out", pack, *only(sheet)).text
