import socket

import pytest

from tests.pages import run
from tests.preview.running import previewing, sheet_of


def test_it_serves_only_its_own_routes_and_only_to_its_own_names(pack):
    def status(path, **request):
        with preview.open(path, **request) as response:
            return response.status

    with previewing(pack) as preview:
        assert preview.address.startswith("http://127.0.0.1:")
        assert status("/") == status("/", headers={"Host": f"localhost:{preview.port}"}) == 200
        for path in ("/", "/events", "/pack.pdf", "/static/main.js"):
            assert status(path, headers={"Host": f"elsewhere.test:{preview.port}"}) == 400
        strays = "/pack.yaml /static/../app.py /static/%2e%2e/app.py /fonts/x /pages/x/0/1.png"
        assert {status(path) for path in strays.split()} == {404}
        assert status("/choices", method="POST", body="{}") == 405
        for wrong in ({"players": 9}, {"paper": "a3"}, {"out": "x"}, []):
            assert preview.put("/choices", wrong) == 400
        assert status("/pages/x/0/1.png?width=100000") == 400
        with preview.open("/") as response:
            assert "default-src 'self'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("is_drawing", [False, True])
def test_ctrl_c_ends_every_process_in_silence(pack, is_drawing):
    with previewing(pack) as preview, preview.open("/events"):
        if is_drawing:
            preview.until(lambda state: sheet_of(state, "card"))
        # The output ends only when the workers, which share it, have ended too.
        assert "Traceback" not in preview.interrupt()
        assert preview.process.returncode == 0


def test_a_busy_port_is_a_wrong_call(pack):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("preview", pack, "--port", port)
    assert result.exit_code == 2
    assert f"Port {port} is in use. Choose another with --port" in result.output


def test_a_missing_pack_is_a_wrong_call(tmp_path):
    result = run("preview", tmp_path, "--port", 0)
    assert result.exit_code == 2
    assert "has no pack.yaml" in result.output
