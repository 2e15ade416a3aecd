import hashlib
import io
import threading
import zipfile
from dataclasses import replace
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from iris import models, paths
from iris.cli import main
from iris.errors import ModelError
from iris.models import MODELS, Download, Model, fetch
from tests.support.command import iris

WEIGHTS = bytes(range(256)) * 1000


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith("/moved"):
            self.send_response(302)
            self.send_header("Location", self.path.removeprefix("/moved"))
            self.end_headers()
        elif (body := self.server.files.get(self.path)) is None:
            self.send_error(404)
        else:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files = {}
        threading.Thread(target=partial(server.serve_forever, 0.01), daemon=True).start()
        yield server
        server.shutdown()


def offer(server, name, body, folder=""):
    server.files[f"/{name}"] = body
    url = f"http://127.0.0.1:{server.server_port}{folder}/{name}"
    return Download(url, len(body), hashlib.sha256(body).hexdigest())


def plain_model(server):
    return Model("tiny", "a model", (offer(server, "weights", WEIGHTS, "/moved"),), ("weights",))


def zipped_vosk(server, *more_names):
    vosk = MODELS["vosk"]
    body = io.BytesIO()
    with zipfile.ZipFile(body, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in (*(f"{vosk.name}/{part}" for part in vosk.parts), *more_names):
            archive.writestr(name, WEIGHTS)
    return replace(vosk, downloads=(offer(server, "model.zip", body.getvalue()),))


def everything_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def test_the_command_fetches_unpacks_and_shows_progress(server, monkeypatch, capsys):
    monkeypatch.setitem(MODELS, "vosk", model := zipped_vosk(server))
    assert main(["models", "fetch", "Vosk"]) == 0
    assert everything_under(paths.models_dir()) == sorted(f"{model.name}/{p}" for p in model.parts)
    shown = capsys.readouterr()
    assert "100%" in shown.err
    assert str(model.folder) in shown.out
    server.files.clear()
    assert main(["models", "fetch", "vosk"]) == 0
    assert main(["models", "fetch", "vosk", "--force"]) == 1
    assert model.installed


def test_fetching_again_mends_a_damaged_copy(server):
    fetch(model := plain_model(server))
    (model.folder / "weights").write_bytes(b"damaged")
    fetch(model)
    assert (model.folder / "weights").read_bytes() == WEIGHTS


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (WEIGHTS[::-1], "checksum"),
        (WEIGHTS[:1000], "1,000 bytes came, of 256,000"),
        (WEIGHTS + b"more", "checksum"),
        (None, "Not Found.*can reach 127.0.0.1"),
    ],
    ids=["altered", "cut short", "too long", "gone"],
)
def test_a_bad_download_leaves_nothing_behind(server, body, cause):
    model = plain_model(server)
    server.files["/weights"] = body
    with pytest.raises(ModelError, match=cause):
        fetch(model)
    assert not list(paths.models_dir().iterdir())


def test_a_server_that_never_answers_is_given_up_on(server, monkeypatch):
    monkeypatch.setattr(models, "TIMEOUT_SECONDS", 0.1)
    server.shutdown()
    with pytest.raises(ModelError, match="timed out"):
        fetch(plain_model(server))


def test_a_zip_cannot_write_outside_its_folder(server, tmp_path):
    model = zipped_vosk(server, "../../escaped", str(tmp_path / "escaped"))
    fetch(model)
    assert model.installed
    assert not list(tmp_path.rglob("escaped"))


def test_a_zip_that_swells_too_far_is_refused(server, monkeypatch):
    monkeypatch.setattr(models, "MAX_UNPACKED_BYTES", len(WEIGHTS))
    with pytest.raises(ModelError, match="unpacks to over"):
        fetch(zipped_vosk(server))


def test_a_zip_without_the_model_is_refused(server):
    with pytest.raises(ModelError, match="has no absent"):
        fetch(replace(zipped_vosk(server), parts=("absent",)))


def test_a_folder_that_cannot_be_written_is_named(server):
    paths.models_dir().parent.mkdir(parents=True)
    paths.models_dir().touch()
    with pytest.raises(ModelError, match=r"Cannot write in .*models"):
        fetch(plain_model(server))


def test_the_models_are_listed_and_an_unknown_name_gets_the_list():
    assert iris("models").stdout.count("not fetched") == len(MODELS)
    refused = iris("models", "fetch", "pipper")
    assert refused.returncode == 2
    assert "piper" in refused.stderr
