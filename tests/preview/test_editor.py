"""Making characters: against a running preview, and in each game."""

import json
import shutil
from contextlib import chdir
from io import BytesIO
from urllib.parse import quote

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from printkit.games.figures import Likeness
from printkit.installed import pack_folders
from printkit.preview.editor import saving, tasks
from printkit.preview.editor.cast import Cast, Draft, Workspace
from printkit.preview.editor.character_look import parts_of
from printkit.preview.editor.form import form
from printkit.problems import UsageError
from tests.packs import content_of, problems_of, write_pack
from tests.preview.running import MEG, PATIENCE, previewing
from tests.scaffold.helpers import loaded, snapshot

GUN = "{name: Gun, slot: pistol, close: 1}"
TWO = """\
# Friday's regulars
- name: Walt   # Tom's
  concept: Retired Farmer
  nfa: 05
  fa: 6
  main_weapon: shotgun
  goal: 'Let the cattle out.'

- name: Meg
  concept: Unflappable Teacher
  fa: 4  # she insists
  nfa: 7
  main_weapon: uzi
  goal: Find the bus.
"""


class Page:
    """Asks what the editor's page asks."""

    def __init__(self, preview, folder):
        self.preview, self.folder = preview, folder

    def open(self, id_=""):
        self.form = json.loads(self.preview.get(f"/editor/form?id={id_}"))
        self.draft = {key: self.form[key] for key in ("id", "version", "values")}
        return self.draft["values"]

    def post(self, name, body=None, headers=None):
        data = body if isinstance(body, bytes) else json.dumps(body or self.draft)
        headers = {"Origin": self.preview.origin} if headers is None else headers
        with self.preview.open(f"/editor/{name}", "POST", data, headers) as response:
            text = response.read().decode()
            return response.status, json.loads(text) if text[0] in "[{" else text

    def figure(self):
        return self.post("figure")[1]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = write_pack(tmp_path_factory.mktemp("editor") / "my pack")
    with previewing(folder, "--only", "test-page") as preview:  # Nobody looks at the sheets.
        yield Page(preview, folder)


@pytest.fixture
def page(served):
    """The pack has Walt and Meg, in one file, and all that it inherits."""
    survivors = served.folder / "survivors"
    if snapshot(survivors) != {survivors / "two.yaml": TWO.encode()}:  # It would all be read again.
        shutil.rmtree(survivors, ignore_errors=True)
        write_pack(served.folder, {"survivors/two.yaml": TWO})
    return served


def cast_in(folder, tmp_path):
    return Cast(Workspace(folder, tmp_path / "scratch", 0))


def draft_of(cast, id_="", **values):
    opened = form(cast, id_, "")
    return Draft(id=id_, version=opened["version"], values=opened["values"] | values)


def test_a_rolled_look_keeps_locks_and_words_and_is_saved_as_shown(page):
    page.open().update(name="Jo", concept="Calm Vet", goal="Go.", about="A red beard.")
    page.draft["values"]["look"] = {"top": "chef", "facial_hair": "none"}
    page.draft["loose"] = ["facial_hair"]
    first = page.figure()
    page.draft["seed"] = "again"
    shown = page.figure()
    assert shown["pictures"]["front"] != first["pictures"]["front"]
    assert (shown["drawn"]["top"], shown["drawn"]["facial_hair"]) == ("chef", "beard")
    assert page.post("save") == (200, {"file": "survivors/jo.yaml", "id": "jo"})
    everyone = content_of(page.folder).survivors
    saved = Likeness.of(everyone["jo"], everyone)
    assert parts_of(saved.drawn) | {"emblem": saved.emblem} == shown["drawn"]


def test_an_edit_keeps_the_rest_of_the_file_and_a_change_on_disk_is_never_overwritten(page):
    page.open("meg").update(name="Margaret", fa=5, nfa=6, look={"hair": "bun"})
    file = page.folder / "survivors/two.yaml"
    file.write_text(TWO.replace("cattle", "sheep"))
    assert page.post("save") == (409, {"stale": True})
    assert "sheep" in file.read_text()
    file.write_text(TWO)
    assert page.post("save")[0] == 200
    edited = TWO.replace("Meg", "Margaret").replace("fa: 4", "fa: 5").replace("nfa: 7", "nfa: 6")
    assert file.read_text() == f"{edited}  look:\n    hair: bun\n  id: meg\n"


@pytest.mark.parametrize(
    ("values", "key", "words"),
    [
        ({"fa": 8}, "fa", "has 11 points"),
        ({"goal": " "}, "goal", "Fill in"),
        ({"portrait": "../../../elsewhere.png"}, "portrait", "outside the pack"),
    ],
)
def test_an_illegal_survivor_is_not_saved(page, values, key, words):
    page.open("meg").update(values)
    status, answer = page.post("save")
    assert (status, answer["problems"][0]["key"]) == (409, key)
    assert words in answer["problems"][0]["message"]
    assert (page.folder / "survivors/two.yaml").read_text() == TWO


def test_another_origin_writes_nothing(page):
    page.open("meg")["goal"] = "Obey."
    before = snapshot(page.folder.parent)
    for headers in ({"Origin": "http://elsewhere.example"}, {"Origin": "null"}, {}):
        for name in ("save", "pack", "photos"):
            assert page.post(name, headers=headers)[0] == 403
    assert snapshot(page.folder.parent) == before


def test_an_inherited_survivor_is_copied_and_keeps_her_hooks(page):
    before = content_of(page.folder)
    page.open("zoey")["quote"] = "Cut."
    assert "zoey.yaml, which replaces the inherited Zoey" in page.figure()["plan"]["words"]
    assert page.post("save")[0] == 200
    after = content_of(page.folder)
    assert after.survivors["zoey"] == before.survivors["zoey"].model_copy(update={"quote": "Cut."})
    assert list(after.scenarios) == list(before.scenarios)


def test_a_photo_is_framed_at_full_sharpness_and_copied_into_the_pack(page):
    photo, stream, exif = Image.new("RGB", (3200, 2400), "blue"), BytesIO(), Image.Exif()
    photo.paste("red", (0, 0, 1600, 1200))
    exif[0x0112] = 6  # taken on its side, so that the red corner is the upper right one
    photo.save(stream, "JPEG", exif=exif)
    status, refusal = page.post("photos?name=notes.yaml", b"name: Eve")
    assert (status, "`notes.yaml` is not a PNG" in refusal) == (422, True)
    _, token = page.post(f"photos?name={quote('../../Me.JPG')}", stream.getvalue())
    page.open("meg").update(portrait=token, focus="75 25")
    page.draft["zoom"] = 2
    assert page.post("save")[0] == 200
    with Image.open(page.folder / "survivors/meg-portrait.jpg") as saved:
        assert saved.size == (1200, 1600)
        assert saved.getpixel((20, 1580))[0] > 200
    assert loaded(page.folder / "survivors/two.yaml")[1]["portrait"] == "meg-portrait.jpg"


def test_by_keyboard_in_a_browser(page, browser):
    def wait(script):
        return WebDriverWait(browser, PATIENCE, 0.3).until(
            lambda _: browser.execute_script(f"return {script}")
        )

    def press(*keys):
        ActionChains(browser).send_keys(*keys).perform()

    browser.get(f"{page.preview.address}editor")
    wait("document.activeElement.id == 'field-name'")
    press("<b>Jo", Keys.TAB, "Calm Vet", Keys.TAB, "A grey bun.", Keys.TAB, "Go.")
    wait("document.querySelector('.chips').textContent.includes('grey bun')")
    browser.find_element(By.ID, "tab-who").send_keys(Keys.RIGHT)
    press(Keys.TAB, Keys.LEFT)
    fa = int(browser.switch_to.active_element.get_attribute("value"))
    browser.find_element(By.ID, "tab-rules").send_keys(Keys.RIGHT)
    wait("document.querySelector('[data-part=build] img').naturalWidth")
    browser.find_element(By.CSS_SELECTOR, "[name=look-build][value=tall]").send_keys(Keys.SPACE)
    browser.find_element(By.ID, "roll").send_keys(Keys.ENTER)
    ActionChains(browser).key_down(Keys.CONTROL).send_keys("s").key_up(Keys.CONTROL).perform()
    wait("document.querySelector('#plan').textContent.startsWith('Saved in survivors/b-jo.yaml')")
    wait("document.querySelectorAll('#faces img').length == 2")
    saved = loaded(page.folder / "survivors/b-jo.yaml")
    assert (saved["fa"], saved["nfa"], saved["look"]["build"]) == (fa, 11 - fa, "tall")
    assert browser.find_element(By.ID, "heading").text == "<B>JO"
    browser.get("about:blank")


def test_new_words_redraw_a_look_from_a_file_but_not_a_part_that_was_just_chosen(page, browser):
    def wait(selector, words):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        patient = WebDriverWait(browser, PATIENCE, 0.3)
        patient.until(lambda _: words in browser.execute_script(script, selector))

    browser.get(f"{page.preview.address}editor?id=zoey")
    wait(".chips", "blue bob")
    browser.execute_script("document.querySelector('[name=look-build][value=child]').click()")
    about = browser.find_element(By.ID, "field-about")
    about.clear()
    browser.find_element(By.ID, "tab-who").click()  # refreshes the form, as a late answer does
    about.send_keys("Tall, with red hair.")
    wait("[data-part=hair_colour] .opener", "from “red hair”")
    assert browser.find_element(By.CSS_SELECTOR, ".overruled span").text.endswith(": build.")
    browser.get("about:blank")


def test_a_faulty_file_opens_with_each_fault_at_its_field_or_says_why_not(pack, tmp_path):
    meg = MEG.replace("fa: 4", "fa: lots  # ask") + "look: {hair: bib, top: chef}\n"
    ben = MEG.replace("Meg", "Ben").replace("quote", "qoute")
    write_pack(pack, {"survivors/meg.yaml": meg, "survivors/ben.yaml": ben})
    cast = cast_in(pack, tmp_path)
    faults = tasks.save(cast, draft_of(cast, "meg"))["problems"]
    assert [fault["key"] for fault in faults] == ["fa", "look"]
    assert tasks.figure(cast, draft_of(cast, "meg"))["drawn"]["top"] == "chef"
    tasks.save(cast, draft_of(cast, "meg", fa=4, look={"hair": "bob", "top": "chef"}))
    mended = meg.replace("lots", "4").replace("bib", "bob")
    assert (pack / "survivors/meg.yaml").read_text() == mended
    with pytest.raises(UsageError, match=r"itself:\nsurvivors/ben.yaml:7: `qoute`"):
        form(cast, "ben", "")


def test_a_trial_reads_only_the_characters_again(tmp_path):
    cast = cast_in(write_pack(tmp_path / "a", {"weapons/own.yaml": GUN}), tmp_path)
    (tmp_path / "a/weapons/own.yaml").write_text("[")
    content = cast.trial(cast.finished(draft_of(cast, "zoey", quote="Cut."))).job.content
    assert ("Gun" in content.weapons, content.survivors["zoey"].quote) == (True, "Cut.")


@pytest.mark.parametrize("base", ["infestation", "the-fight", "yonkers"])
def test_a_character_is_made_in_every_game(tmp_path, base):
    folder = write_pack(tmp_path / "pack", manifest=f"extends: {base}\n")
    cast = cast_in(folder, tmp_path)
    values = {}
    for field in form(cast, "", "")["fields"]:
        if options := [option["value"] for option in field["options"]]:
            chosen = {"one": options[-1], "many": options[-2:]}.get(field["control"])
            values[field["key"]] = chosen or {x["key"]: options[-1] for x in field["fields"]}
        elif field["required"]:
            values[field["key"]] = "Old Nurse"
    draft = draft_of(cast, **values)
    assert tasks.figure(cast, draft)["drawn"]["age"] == "old"
    assert tasks.save(cast, draft)["id"] == "old-nurse"
    assert problems_of(folder) == []


@pytest.mark.parametrize(
    ("file", "before", "after"),
    [
        (
            "a.yaml",
            "name: Ash\nconcept: Elf\nqty: 2\nhp: 3  # low\nwits: 1\n",
            'name: Ash\nconcept: Elf\nqty: 4\nhp: "5"  # low\nstats:\n  XP: none yet\n',
        ),
        (
            "a.csv",
            "Name,Concept,Qty,HP,Wits\nAsh,Elf,2,3,1\n",
            "Name,Concept,Qty,HP,Wits,Stats: XP\nAsh,Elf,4,5,,none yet\n",
        ),
    ],
)
def test_free_stats_are_changed_where_they_were_typed(tmp_path, file, before, after):
    folder = write_pack(tmp_path / "a", {f"characters/{file}": before}, "extends: blank\n")
    cast = cast_in(folder, tmp_path)
    draft = draft_of(cast, "ash", copies=4, stats={"HP": "5", "XP": "none yet"})
    shown = tasks.figure(cast, draft)["drawn"]
    saving.write(cast, draft, cast.finished(draft))
    assert (folder / "characters" / file).read_text() == after
    content = content_of(folder)
    assert parts_of(content.likeness(content.characters["ash"]).drawn).items() <= shown.items()


def test_the_form_offers_only_what_house_rules_allow(tmp_path):
    rules = "{points: 14, main_weapons: [Chainsaw, Uzi], extras: [Molotov, Pipe Bomb]}"
    folder = write_pack(tmp_path / "a", manifest=f"extends: left-416-dead\nhouse_rules: {rules}")
    options = {x["key"]: x["options"] for x in form(cast_in(folder, tmp_path), "", "")["fields"]}
    assert all(each["value"] + each["sets"]["nfa"] == 14 for each in options["fa"])
    assert [each["value"] for each in options["main_weapon"]] == ["Chainsaw", "Uzi"]
    assert [each["slot"] for each in options["gear"]] == ["grenade", "grenade"]


def test_a_row_of_a_spreadsheet_is_named_before_it_is_written(tmp_path):
    table = "Name,Concept,FA,NFA,Main Weapon,Goal\nMeg,Calm Vet,4,7,Uzi,Go.\n"
    cast = cast_in(write_pack(tmp_path / "a", {"survivors/all.csv": table}), tmp_path)
    draft = draft_of(cast, "meg", goal="Stay.", look={"hair": "bun"})
    words = saving.plan(cast, draft, cast.finished(draft))["words"]
    assert "Goal and Look: Hair in row 2 of survivors/all.csv. It adds a column" in words
    saving.write(cast, draft, cast.finished(draft))
    assert (tmp_path / "a/survivors/all.csv").read_text().endswith("Uzi,Stay.,bun\n")


def test_a_look_that_was_only_inherited_survives_a_change_to_one_part(tmp_path):
    folder = write_pack(tmp_path / "a", {"survivors/z.yaml": MEG.replace("Meg", "Zoey")})
    cast = cast_in(folder, tmp_path)
    draft = draft_of(cast, "zoey")
    draft.values["look"]["pose"] = "point"
    saving.write(cast, draft, cast.finished(draft))
    assert loaded(folder / "survivors/z.yaml")["look"] == draft.values["look"] != {"pose": "point"}


def test_a_bundled_pack_is_never_written_and_a_pack_is_offered(tmp_path):
    bundled = pack_folders()["left-416-dead"]
    before, cast = snapshot(bundled), cast_in(bundled, tmp_path)
    draft = draft_of(cast, "zoey", quote="Cut.")
    with chdir(tmp_path):
        assert tasks.save(cast, draft) == {"packIn": str(tmp_path)}
        folder = saving.start_pack(cast, "../Friday group")
        with pytest.raises(UsageError, match="To add to it, run `printkit preview`"):
            saving.start_pack(cast, "Friday group")
        (tmp_path / "photos").mkdir()
        with pytest.raises(UsageError, match="already exists"):
            saving.start_pack(cast, "Photos")
    assert folder == tmp_path / "friday-group"
    assert tasks.save(cast_in(folder, tmp_path), draft)["file"] == "survivors/zoey.yaml"
    assert snapshot(bundled) == before


@pytest.mark.parametrize("link", ["survivors", "survivors/meg.yaml"])
def test_no_link_leads_a_save_out_of_the_pack(tmp_path, link):
    base = write_pack(tmp_path / "base", {"survivors/meg.yaml": MEG})
    folder = write_pack(tmp_path / "own", manifest="extends: ../base\n")
    (folder / link).parent.mkdir(exist_ok=True)
    (folder / link).symlink_to(base / link)
    before, cast = snapshot(base), cast_in(folder, tmp_path)
    draft = draft_of(cast, "meg", quote="Cut.")
    with pytest.raises(UsageError, match="leads out of the pack"):
        saving.write(cast, draft, cast.finished(draft))
    assert snapshot(base) == before


def test_an_odd_name_makes_an_ordinary_file(pack, tmp_path):
    cast = cast_in(pack, tmp_path)
    for name, stem in {"../../Up": "up", "NUL": "nul-1", "C:\\x": "c-x"}.items():
        for values in ({"name": name}, {"name": "Jo", "id": name}):
            assert cast.writer.path(cast.finished(Draft(values=values))) == f"survivors/{stem}.yaml"


def test_a_weapon_that_is_named_in_french_is_chosen_on_the_form(tmp_path):
    files = {"survivors/two.yaml": TWO.replace("shotgun", "Fusil à pompe")}
    pack = write_pack(tmp_path / "pack", files, "extends: left-416-dead\nlanguage: fr\n")
    assert draft_of(cast_in(pack, tmp_path), "walt").values["main_weapon"] == "Shotgun"
