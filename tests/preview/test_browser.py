"""The preview as a designer and a GM use it, in headless Chromium and Firefox."""

from contextlib import ExitStack
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageStat
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from printkit.preview.menu import TAB_OPTIONS
from tests.packs import write_pack
from tests.pages import page_size, page_text
from tests.preview.firefox import firefox
from tests.preview.running import PATIENCE, previewing, save

# It extends no pack, or each new worker would render that one's emblem.
MANIFEST = """\
game: blank
theme: {office: <b>Night</b> Desk, colours: {signal: '#00aaff'}}
decks: {secrets: {gm_only: true}}
"""
MEG = "name: Meg\nconcept: Teacher\nquote: Single file, please.\nlook: {hair: bob}\n"
FILES = {
    "characters/bill.yaml": MEG.replace("Meg", "Bill"),
    "characters/meg.yaml": MEG,
    "decks/events.csv": "Name,Copies\nFlood,10\n",
    "decks/secrets.csv": "Name\nTraitor\n",
}
SHEETS = ("--only", "card:bill,meg", "--only", "deck")
CARDS, EVENTS = "#card.tent-cards", "#deck.events"
LETTER = (215.9, 279.4)


def wait(condition):
    patient = WebDriverWait(None, PATIENCE, 0.3, [StaleElementReferenceException])
    return patient.until(lambda _: condition())


def downloaded(folder, name):
    file = folder / name
    wait(lambda: file.exists() and file.read_bytes().rstrip().endswith(b"%%EOF"))
    pdf = pdfium.PdfDocument(file.read_bytes())
    file.unlink()
    return pdf


class Server:
    """One preview for all the tests, which can be stopped and run again on its port."""

    def __init__(self, pack, stack):
        self.pack, self._stack = pack, stack
        self.preview = stack.enter_context(previewing(pack, *SHEETS))

    def restart(self):
        again = previewing(self.pack, *SHEETS, port=self.preview.port)
        self.preview = self._stack.enter_context(again)


class Tab:
    def __init__(self, driver, address):
        self.driver, self._address = driver, address
        self.run = driver.execute_script

    def open(self, path="", size=(1200, 640)):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.get(self._address + path)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return wait(lambda: self.all(selector))[0]

    def text(self, selector):
        return self.one(selector).get_property("textContent")

    def click(self, selector):
        wait(lambda: self.one(selector).is_enabled())
        self.one(selector).click()

    def press(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def focused(self):
        return self.driver.switch_to.active_element

    def picture(self, other_than=None):
        """The first page's drawing, once that is up to date."""

        def ready():
            pages = self.all(".page[data-picture]:first-child:not(.due, .outdated)")
            drawing = pages and pages[0].get_dom_attribute("data-picture").rpartition("/")[0]
            return drawing != other_than and drawing

        return wait(ready)

    def is_grey(self):
        image = Image.open(BytesIO(self.one(".paper img").screenshot_as_png))
        inside = image.crop((20, 20, image.width - 20, image.height - 20))
        return inside.convert("RGB").convert("HSV").getextrema()[1] == (0, 0)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ExitStack() as stack:
        yield Server(write_pack(tmp_path_factory.mktemp("pack"), FILES, MANIFEST), stack)


@pytest.fixture
def tab(browser, server):
    """With nothing chosen. The pack is put back afterwards."""
    first = browser.current_window_handle
    browser.get_log("browser")
    yield Tab(browser, server.preview.address)
    log = browser.get_log("browser")
    for handle in set(browser.window_handles) - {first}:
        browser.switch_to.window(handle)
        browser.close()
    browser.switch_to.window(first)
    browser.execute_script("sessionStorage.clear()")
    browser.get("about:blank")
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    for name, text in (("characters/meg.yaml", MEG), ("pack.yaml", MANIFEST)):
        if (server.pack / name).read_text() != text:
            save(server.pack / name, text)
    assert not [entry for entry in log if entry["source"] != "network"]


def test_a_designer_mends_and_edits_a_card(server, tab):
    meg = server.pack / "characters/meg.yaml"
    save(meg, MEG.replace("bob", "<img src=x>"))

    # Broken from the start: it still wears the pack's look, and users' text stays text.
    tab.open(CARDS)
    assert tab.text("#problems .where") == "characters/meg.yaml:4"
    assert "<img src=x>" in tab.text("#problems li")
    assert tab.text("#office") == "<b>Night</b> Desk"
    assert not tab.all("#problems img, #office b, .page")
    assert "0, 170, 255" in tab.one(".badge").value_of_css_property("background-color")
    loaded = "return [...document.fonts].filter(f => f.status == 'loaded').map(f => f.family)"
    wait(lambda: "display" in tab.run(loaded))
    assert not tab.one("#download").is_enabled()

    save(meg, MEG)
    good = tab.picture()
    assert not tab.one("#notice").is_displayed()
    assert tab.text("#index [aria-current] .name") == "Tent cards"

    # Neither a broken rule nor a page that cannot be drawn takes the last good page away.
    for fault, line in ((("bob", "bib"), 4), (("please", "猫"), 3)):
        save(meg, MEG.replace(*fault))
        wait(lambda n=line: f"characters/meg.yaml:{n}" in tab.text("#problems"))
        assert tab.one(".outdated").get_dom_attribute("data-picture").startswith(good)


def test_a_card_can_be_zoomed_and_folded(server, tab):
    def difference(*images):
        small = (each.convert("L").resize((60, 42), Image.Resampling.BOX) for each in images)
        return ImageStat.Stat(ImageChops.difference(*small)).mean[0]

    tab.open(CARDS)
    tab.picture()
    tab.click("#zoom-true")
    assert tab.one(".paper").size["width"] == pytest.approx(297 * 96 / 25.4, abs=1)
    tab.click("#zoom-in")
    assert tab.text("#zoom-true") == "125%"
    wait(lambda: tab.one(".paper img").get_property("naturalWidth") > 2000)
    tab.click("#zoom-fit")
    assert tab.one(".paper").size["height"] < tab.one("#desk").size["height"]

    address = tab.one(".page").get_dom_attribute("data-picture")
    printed = Image.open(BytesIO(server.preview.get(f"{address}?width=840")))
    across, down = printed.width // 2, printed.height // 2
    tab.click("[value=folded]")
    wait(lambda: all(image.get_property("complete") for image in tab.all(".faces img")))
    front, back = (Image.open(BytesIO(x.screenshot_as_png)) for x in tab.all(".faces .paper")[:2])
    upper = printed.crop((0, 0, across, down))
    assert difference(front, upper.rotate(180)) < 8 < difference(front, upper)
    assert difference(back, printed.crop((0, down, across, 2 * down))) < 8


def test_a_gm_chooses_and_each_override_can_be_reset(server, tab):
    tab.open("?paper=letter")
    wait(lambda: tab.one(".characters img").get_property("naturalWidth"))
    assert not tab.all("[name=scenario], [name=hard_mode]")
    assert tab.one("[aria-label='Edit Meg']").get_dom_attribute("href") == "/editor?id=meg"
    assert tab.text(".beside a[href='/editor']") == "New Character"
    script = "import('/static/choices.js').then(m => arguments[0](Object.keys(m.CONTROLS)))"
    assert {*tab.driver.execute_async_script(script)} == {*TAB_OPTIONS}

    tab.click("[name=survivors][value=bill]")
    assert tab.driver.current_url.endswith("/?paper=letter&survivors=meg")
    tab.click(".reset[value=survivors]")

    save(server.pack / "pack.yaml", MANIFEST + "paper: a4\ntitle: Saved\n")
    wait(lambda: tab.text("#title") == "Saved")
    assert tab.text(".chosen .reset[value=paper]") == "Reset to A4"
    tab.click(".reset[value=paper]")
    assert tab.focused() == tab.one("[value=a4]:checked")

    tab.open("?survivors=bil")
    assert "Did you mean bill?" in tab.text("#problems li")
    tab.click("#notice-reset")
    wait(lambda: not tab.one("#notice").is_displayed())


def test_a_gm_chooses_a_scenario_and_a_language(pack, tab, downloads):
    with previewing(pack, "--only", "route-map") as preview:
        tab.driver.get(preview.address)
        farm = tab.text("[data-key=farm]")
        assert all(words in farm for words in ("Harvest Home", "ough", "Coldharbour"))
        tab.click("[name=scenario][value=farm]")
        tab.click("[name=language][value=fr]")
        wait(lambda: "La Fête des moissons" in tab.text("#index"))
        tab.press("d")
        tab.click("[data-saves='selection.pdf']")
        assert "froidabri" in page_text(downloaded(downloads, "selection.pdf")[0]).lower()
        tab.run("sessionStorage.clear()")


def test_gm_pages_stay_covered_until_asked_for(tab):
    tab.open()
    wait(lambda: "Up to date" in tab.text("#status"))
    assert tab.all(".page:last-child:not([data-picture]) .covered")
    assert "Traitor" not in tab.text("#pages")
    tab.click("#uncover")
    tab.one(".page:last-child img[src][alt*=Traitor]")
    tab.press("g")
    assert not tab.all(".page:last-child img")
    for _ in ("to open it", "to uncover it"):
        tab.click(".covered")
    tab.one(".page img")


def test_six_tabs_keep_their_own_choices_and_none_is_stale(server, tab, downloads):
    tab.open(f"?ink=mono{CARDS}")
    first, before = tab.driver.current_window_handle, tab.picture()
    for _ in range(5):
        tab.driver.switch_to.new_window("tab")
        tab.open("#deck.secrets", size=(390, 480))
        tab.one(".page")
    tab.press("kk")
    coloured = tab.picture()
    assert coloured != before
    save(server.pack / "characters/meg.yaml", MEG.replace("please", "children"))
    tab.picture(other_than=coloured)
    tab.click("#selections button")
    assert "children" in page_text(downloaded(downloads, "tent-cards.pdf")[0])
    tab.driver.switch_to.window(first)
    tab.picture(other_than=before)
    wait(tab.is_grey)


def test_each_download_arrives_or_says_why_not(server, tab, downloads):
    tab.open(CARDS)
    tab.picture()
    address = tab.one("#selections button").get_property("value")
    tab.click("#selections button")
    tab.press("d")
    tab.click("[data-saves='selection.pdf']")
    assert "Single file" in page_text(downloaded(downloads, "tent-cards.pdf")[0])
    assert len(downloaded(downloads, "selection.pdf")) == 4

    # The button is disabled once the tab knows, so this is a click that came just before.
    save(server.pack / "characters/meg.yaml", MEG.replace("bob", "bib"))
    tab.press("0")  # The browser allows a download for each thing that its user does.
    tab.run("import('/static/downloads.js').then(m => m.download(arguments[0], 'x.pdf'))", address)
    assert "characters/meg.yaml:4" in tab.text("#downloads .failed .why")


def test_one_item_can_be_found_linked_to_and_downloaded(tab, downloads):
    tab.open()
    assert "Bill, Meg" in tab.one(".page:first-child img[src]").get_dom_attribute("alt")
    tab.press("/", "bil", Keys.ENTER)
    wait(lambda: tab.text("#heading") == "Bill")
    assert tab.driver.current_url.endswith("#item=bill")
    tab.click("#selections button")
    (page,) = downloaded(downloads, "card-bill.pdf")
    assert "BILL" in page_text(page).upper()
    assert "MEG" not in page_text(page).upper()


def test_a_phone_shows_the_page_that_was_clicked_and_goes_back_to_the_same_place(tab):
    def scrolled():
        return tab.one("#desk").get_property("scrollTop")

    tab.open(size=(390, 480))
    last = tab.one(f".page a[href='{EVENTS}/2']")
    assert last.size["width"] > 350
    tab.run("arguments[0].scrollIntoView()", last)
    place = scrolled()
    tab.run("arguments[0].click()", last)  # The driver's own click would scroll.
    wait(lambda: tab.text("#heading") == "Events")
    desk = tab.one("#desk").rect
    assert desk["y"] <= last.rect["y"] < desk["y"] + desk["height"] / 2
    tab.driver.back()
    wait(lambda: tab.text("#heading") == "Whole pack")
    assert scrolled() == place > 0
    tab.click("#panes [value=choices]")
    assert tab.one("#choices").size["width"] == 390


def test_the_keyboard_alone_will_do(server, tab):
    tab.open()
    wait(lambda: "Up to date" in tab.text("#status"))
    tab.press(Keys.TAB, Keys.ENTER, Keys.RIGHT, Keys.LEFT)
    link = tab.focused()
    assert link.get_dom_attribute("href") == CARDS
    assert link.value_of_css_property("outline-style") == "solid"
    assert len(tab.all("#index [tabindex='0'], #pages [tabindex='0']")) == 2

    save(server.pack / "characters/meg.yaml", MEG.replace("Meg", "Peg\nid: meg"))
    wait(lambda: "Peg" in tab.text("#pages"))
    assert tab.focused() == link
    tab.run("for (const key of 'jjkj') dispatchEvent(new KeyboardEvent('keydown', { key }))")
    assert tab.text("#heading") == "Events"
    tab.press("?")
    assert tab.one("#keys").is_displayed()


def test_both_browsers_keep_their_choices_while_the_server_is_away(
    server, tab, downloads, tmp_path
):
    def ask(selector, member):
        return fox.evaluate(f'document.querySelector("{selector}")?.{member}')

    tab.open(EVENTS)
    with firefox(tmp_path / "profile", tmp_path) as fox:
        fox.get(server.preview.address + EVENTS)
        wait(lambda: ask(".page img", "naturalWidth"))
        server.preview.interrupt()
        wait(lambda: tab.one("#stopped").is_displayed() and not ask("#stopped", "hidden"))
        assert f"again in {server.pack}." in tab.text("#stopped")
        for choice in ("[value=letter]", "[value=mono]"):
            tab.click(choice)
            ask(choice, "click()")
        server.restart()
        wait(lambda: not tab.one("#stopped").is_displayed() and ask("#stopped", "hidden"))

        wait(lambda: ask("#selections button", "disabled") is False)
        for selector in ("#selections button", "#index a.secret", "#selections button"):
            ask(selector, "click()")
            wait(lambda: ask("#index [aria-current]", "hash") == fox.evaluate("location.hash"))
        downloaded(tmp_path, "secrets.pdf")
        tab.click("#selections button")
        for folder in (tmp_path, downloads):
            page = downloaded(folder, "events.pdf")[0]
            assert tuple(sorted(page_size(page))) == LETTER
            assert page.render().to_pil().convert("HSV").getextrema()[1] == (0, 0)
