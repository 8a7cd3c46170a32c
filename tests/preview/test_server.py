import socket

import pypdfium2 as pdfium
import pytest
from websocket import WebSocketBadStatusException, create_connection

from tests.packs import write_pack
from tests.pages import page_text, run
from tests.preview.running import previewing, sheet_of


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    """Of one sheet, which flows on to three pages."""
    lines = "{% for n in range(3) %}<p style='height: 200mm'>Line {{ n }}</p>{% endfor %}"
    template = f'{{% extends "flowing.html" %}}{{% block content %}}{lines}{{% endblock %}}'
    manifest = "extends: left-416-dead\nlabels: {'page {number}': 'leaf {number}'}\n"
    files = {"templates/left416/range-map.html": template}
    pack = write_pack(tmp_path_factory.mktemp("pack"), files, manifest)
    with previewing(pack, "--only", "range-map:general") as running:
        yield running


def test_it_serves_only_its_own_routes_and_only_to_its_own_names(preview):
    def status(path, **request):
        with preview.open(path, **request) as response:
            return response.status

    assert preview.address.startswith("http://127.0.0.1:")
    assert status("/") == status("/", headers={"Host": f"localhost:{preview.port}"}) == 200
    for path in ("/", "/files/pack.pdf", "/static/main.js"):
        assert status(path, headers={"Host": f"elsewhere.test:{preview.port}"}) == 400
    strays = "/pack.yaml /static/../app.py /static/%2e%2e/app.py /fonts/x /pages/x/0/1.png"
    assert {status(path) for path in strays.split()} == {404}
    for headers in ({}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
        assert status("/editor/save", method="PUT", body="{}", headers=headers) == 403
    assert status("/emblem.svg", headers={"Sec-Fetch-Site": "same-site"}) == 403
    assert b"--signal: #" in preview.get("/theme.css")
    with pytest.raises(WebSocketBadStatusException, match="403"):
        live = f"ws://127.0.0.1:{preview.port}/live"
        create_connection(live, origin="http://127.0.0.1:1", http_no_proxy=["*"])
    assert status("/files/pack.pdf?players=9") == 409
    assert status("/pages/x/0/1.png?width=100000") == 400
    with preview.open("/") as response:
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]


def test_a_page_that_flows_on_is_shown_counted_and_worded_as_in_a_build(preview):
    def drawn(state):
        sheet = sheet_of(state, "range-map")
        return sheet and sheet["done"] and sheet

    with preview.follow() as tab:
        sheet = tab.until(drawn)
        first, last = sheet["numbers"]
        assert len(sheet["pages"]) == last - first + 1 == 3
        assert len({preview.get(f"{page['picture']}?width=200") for page in sheet["pages"]}) == 3
        text = page_text(pdfium.PdfDocument(preview.get("/files/selection.pdf"))[2])
    assert "Line 2" in text
    assert "leaf 3" in text


@pytest.mark.parametrize("is_drawing", [False, True])
def test_ctrl_c_ends_every_process_in_silence(tmp_path, is_drawing):
    pack = write_pack(tmp_path, {"characters/meg.yaml": "name: Meg"}, "game: blank")
    with previewing(pack) as preview, preview.follow() as tab:
        if is_drawing:
            tab.until(lambda state: sheet_of(state, "card"))
        # The output ends only when the workers, which share it, have ended too.
        assert "Traceback" not in preview.interrupt()
        assert preview.process.returncode == 0


def test_a_busy_port_is_a_wrong_call(pack):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("preview", pack, "--port", port)
    assert result.exit_code == 2
    assert f"Port {port} is in use. Choose another with --port" in result.output


@pytest.mark.parametrize("choice", [("--scenario", "frm"), ("--survivors", "bil")])
def test_a_wrong_choice_ends_in_the_terminal(pack, choice):
    result = run("preview", pack, "--port", 0, *choice)
    assert result.exit_code == 2
    assert f"There is no `{choice[1]}`" in result.output


def test_a_missing_pack_is_a_wrong_call(tmp_path):
    result = run("preview", tmp_path, "--port", 0)
    assert result.exit_code == 2
    assert "has no pack.yaml" in result.output
