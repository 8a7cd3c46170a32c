"""The preview as a designer uses it, in headless Chromium."""

from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageStat
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.pages import page_size, page_text
from tests.preview.chromium import chromium
from tests.preview.running import MEG, PATIENCE, previewing, save, sheet_of


class Tab:
    def __init__(self, driver, downloads):
        self.driver = driver
        self._downloads = downloads

    def wait(self, condition):
        patient = WebDriverWait(self.driver, PATIENCE, 0.1, [StaleElementReferenceException])
        return patient.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.wait(lambda: self.all(selector))[0]

    def text(self, selector):
        return self.one(selector).get_property("textContent")

    def picture(self, other_than=None):
        """The address of the first page's picture, once that is up to date."""

        def ready():
            pages = self.all(".page:first-child:not(.due):not(.outdated)")
            address = pages and pages[0].get_dom_attribute("data-picture")
            return address and drawing(address) != drawing(other_than or "") and address

        return self.wait(ready)

    def download(self, button):
        self.wait(self.one(button).is_enabled)
        self.one(button).click()
        (file,) = self.wait(lambda: list(self._downloads.glob("*.pdf")))
        pdf = pdfium.PdfDocument(file.read_bytes())
        file.unlink()
        return pdf


def drawing(address):
    return address.rpartition("/")[0]


def grey(image):
    return image.convert("L").resize((60, 42), Image.Resampling.BOX)


def difference(first, second):
    return ImageStat.Stat(ImageChops.difference(grey(first), grey(second))).mean[0]


@pytest.fixture
def tab(tmp_path):
    with chromium(tmp_path) as driver:
        yield Tab(driver, tmp_path)


def test_a_designer_mends_edits_and_inspects_a_card(pack, tab):
    meg = pack / "survivors/meg.yaml"
    save(meg, MEG.replace("Uzi", "<img src=x>"))
    with (pack / "pack.yaml").open("a") as manifest:
        manifest.write("theme: {office: <b>Night</b> Desk, colours: {signal: '#00aaff'}}\n")

    with previewing(pack) as preview:
        # Broken from the start: it still wears the pack's look, and users' text stays text.
        tab.driver.get(f"{preview.address}#card.survivor-cards")
        assert tab.text("#problems .where") == "survivors/meg.yaml:5"
        assert "<img src=x>" in tab.text("#problems li")
        assert tab.text("#office") == "<b>Night</b> Desk"
        assert not tab.all("#problems img, #office b, .page")
        assert "0, 170, 255" in tab.one(".badge").value_of_css_property("background-color")
        loaded = "return [...document.fonts].filter(f => f.status == 'loaded').map(f => f.family)"
        tab.wait(lambda: "display" in tab.driver.execute_script(loaded))
        assert not tab.one("#download").is_enabled()

        save(meg, MEG)
        first = tab.picture()
        assert not tab.one("#notice").is_displayed()
        assert tab.text("#index [aria-current=true] .name") == "Survivor cards"

        meg.write_text(MEG.replace("please", "children"))
        good = tab.picture(other_than=first)

        # Neither a broken rule nor a page that cannot be drawn takes the last good page away.
        for fault, line in ((("fa: 4", "fa: 6"), 3), (("please", "猫"), 7)):
            save(meg, MEG.replace(*fault))
            tab.wait(lambda n=line: f"survivors/meg.yaml:{n}" in tab.text("#problems"))
            assert drawing(tab.one(".outdated").get_dom_attribute("data-picture")) == drawing(good)
            with preview.open("/sheets/card.survivor-cards.pdf") as refusal:
                assert refusal.status == 409
        save(meg, MEG)
        assert drawing(tab.picture(other_than=good)) == drawing(first)

        check_zoom(tab)
        check_faces(tab)
        assert not tab.driver.get_log("browser")

        preview.interrupt()
        tab.wait(lambda: "has stopped" in tab.text("#status"))


def check_zoom(tab):
    tab.one("#zoom-true").click()
    assert tab.one(".paper").size["width"] == pytest.approx(297 * 96 / 25.4, abs=1)
    tab.one("#zoom-in").click()
    assert tab.text("#zoom-true") == "125%"
    tab.wait(lambda: tab.one(".paper img").get_property("naturalWidth") > 2000)
    tab.one("#zoom-fit").click()
    assert tab.one(".paper").size["height"] < tab.one("#desk").size["height"]


def check_faces(tab):
    printed = tab.download("#download-sheet")[0].render().to_pil()
    across, down = printed.width // 2, printed.height // 2
    tab.one("[value=folded]").click()
    papers = tab.all(".faces .paper")
    front, back = (Image.open(BytesIO(paper.screenshot_as_png)) for paper in papers[:2])
    upper = printed.crop((0, 0, across, down))
    assert difference(front, upper.rotate(180)) < 8 < difference(front, upper)
    assert difference(back, printed.crop((0, down, across, 2 * down))) < 8


def test_the_switches_reach_the_pictures_and_the_download(pack, tab):
    with previewing(pack) as preview:
        tab.driver.get(preview.address)
        tab.wait(tab.one("body").is_displayed)  # it is hidden until the first state arrives
        for name, value in (("paper", "letter"), ("ink", "mono"), ("players", 2)):
            tab.one(f"[name={name}][value='{value}']").click()
        preview.until(lambda state: state["choices"]["players"] == 2)
        pdf = tab.download("#download")
        state = preview.until(lambda state: state["settled"] and state)

        assert tab.text("#index a .numbers") == f"{len(pdf)} pages"
        assert {tuple(sorted(page_size(page))) for page in pdf} == {(215.9, 279.4)}
        assert sheet_of(state, "player-sheet")["copies"] == 2
        (card,) = sheet_of(state, "card")["pages"]
        assert "Single file" in page_text(pdf[card["number"] - 1])

        # What is on show is the downloaded page to the pixel, with its number.
        for page in (card, *sheet_of(state, "cover")["pages"]):
            printed = pdf[page["number"] - 1]
            shown = preview.get(f"{page['picture']}?width={printed.get_width():.0f}")
            shown = Image.open(BytesIO(shown))
            expected = printed.render(scale=shown.width / printed.get_width()).to_pil()
            assert shown.tobytes() == expected.tobytes()
            assert shown.convert("HSV").getextrema()[1] == (0, 0)

        # A sheet that tonight's scenario does not need is drawn when it is asked for.
        tab.one("#index a[href='#building.barn']").click()
        tab.wait(lambda: tab.text("#heading") == "Barn")
        assert tab.picture().endswith("/0.png")
