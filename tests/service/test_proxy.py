"""The service as HTTP clients and a proxy see it."""

import mimetypes
import re
import shutil
import socket
import subprocess

import httpx
import pytest
from conftest import ROOT, wait_until
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from wordindex.service.app import make_app
from wordindex.service.settings import Settings


@pytest.mark.parametrize("path", ["/", "/healthz", "/page/main.js", "/openapi.json", "/v1/word?word=cat", "/v1/rack"])
def test_head_is_get_without_the_body(address, path):
    head, get = (httpx.request(method, address + path) for method in ("HEAD", "GET"))
    assert (head.status_code, head.headers["Content-Length"], head.content) == (
        get.status_code,
        str(len(get.content)),
        b"",
    )


def test_a_script_has_its_type_whatever_the_system_says(builtin, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    answer = TestClient(make_app(Settings(str(builtin.path)))).get("/page/main.js")
    assert answer.headers["Content-Type"].startswith("text/javascript")


def test_many_words_keep_to_the_deadline(builtin):
    client = TestClient(make_app(Settings(str(builtin.path), timeout=0.001)))
    answer = client.get("/v1/word", params={"word": [" ".join(["xqzt"] * 80)] * 15}).json()
    assert not answer["complete"] and len(answer["results"]) < 1200


@pytest.fixture
def behind_nginx(address, tmp_path):
    """With the manual's own configuration."""
    if not (program := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        pytest.skip("needs nginx")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    location = re.search(r"```nginx\n(.*?)```", (ROOT / "docs" / "service.md").read_text(), re.DOTALL)[1]
    folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    server = f"listen 127.0.0.1:{port}; {location.replace('http://127.0.0.1:8000', address)}"
    (tmp_path / "conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} http {{ access_log off; {folders} "
        f"server {{ {server} }} }}"
    )
    with subprocess.Popen([program, "-c", tmp_path / "conf", "-e", "stderr"]) as nginx:
        wait_until((tmp_path / "pid").exists)
        yield f"http://127.0.0.1:{port}/words"
        nginx.terminate()


def test_the_page_and_the_routes_work_under_a_sub_path(page, behind_nginx):
    strays = []
    page.on("response", lambda answer: answer.status < 400 or strays.append(answer.url))
    page.goto(f"{behind_nginx}?start=cold&end=warm")
    expect(page.get_by_alt_text("All 7 shortest ladders")).to_be_visible()
    page.get_by_role("link", name="Worksheet").click()
    page.get_by_role("button", name="Generate").click()
    expect(page.get_by_text("Answer key", exact=True)).to_be_visible()
    described = httpx.get(f"{behind_nginx}/openapi.json")
    base = described.url.join(described.json()["servers"][0]["url"])
    assert httpx.get(base.join("v1/word?word=cat")).json()["results"][0]["valid"] and strays == []
