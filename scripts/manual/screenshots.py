"""The manual's pictures of the preview and the character editor, taken in headless Chromium."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from printkit.read.chain import DEFAULT_PACK
from scripts.manual.tutorial import PAGE, form_entries
from tests.preview.chromium import chromium
from tests.preview.running import previewing

_WINDOW = {"width": 1280, "height": 760, "deviceScaleFactor": 1, "mobile": False}
_PATIENCE = 600  # seconds; the preview draws a whole pack
_PAGES_IN_VIEW_DRAWN = (
    "[...document.querySelectorAll('.page.due')]"
    ".every(page => page.getBoundingClientRect().top > innerHeight)"
)
_PICTURES_LOADED = "[...document.images].every(image => image.complete || image.loading == 'lazy')"


def pictures() -> Iterator[tuple[str, Image.Image]]:
    with (
        TemporaryDirectory() as downloads,
        previewing(DEFAULT_PACK) as preview,
        chromium(Path(downloads)) as browser,
    ):
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", _WINDOW)
        browser.get(f"{preview.address}editor")
        _type_the_tutorials_survivor(browser)
        yield "editor.png", _screenshot(browser)
        browser.get(f"{preview.address}?scenario=farm&players=5")
        _wait(browser, "document.querySelector('.page[data-picture]')")
        _wait(browser, "!document.querySelector('#totals.due')")
        _wait(browser, _PAGES_IN_VIEW_DRAWN)
        yield "tonight.png", _screenshot(browser)


def _type_the_tutorials_survivor(browser: WebDriver) -> None:
    _wait(browser, "document.activeElement.id == 'field-name'")
    entries = form_entries(PAGE.read_text("utf-8"))
    for title in ("Name", "Concept", "Goal", "Quote", "About"):
        browser.find_element(By.ID, f"field-{title.lower()}").send_keys(entries[title])
    _wait(browser, "document.querySelector('.chips').textContent.includes('cardigan')")
    _wait(browser, "document.querySelectorAll('#faces img').length == 2")
    _wait(browser, "!document.querySelector('[aria-busy=true]')")


def _wait(browser: WebDriver, condition: str) -> None:
    WebDriverWait(browser, _PATIENCE).until(lambda _: browser.execute_script(f"return {condition}"))


def _screenshot(browser: WebDriver) -> Image.Image:
    _wait(browser, _PICTURES_LOADED)
    return Image.open(BytesIO(browser.get_screenshot_as_png())).convert("RGB")
