"""`library fetch`, against a loopback copy of each service."""

import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.cli.main import main
from engine.library.catalogue import list_documents
from engine.settings import load_settings
from engine.sources import download
from tests.documents.reading import zipped
from tests.documents.samples import label, medlineplus, medquad, section

SET_IDS = [f"0a1b2c3d-0000-4000-8000-{number:012}" for number in range(1, 13)]


def listing(query):
    found = {"examplol": SET_IDS, "calmex & co": SET_IDS[:1]}.get(query["drug_name"][0], [])
    size, page = int(query["pagesize"][0]), int(query["page"][0])
    assert size <= 100
    data = [{"setid": each, "title": "CALMEX TABLET [EXAMPLE LABS]"} for each in found[(page - 1) * size : page * size]]
    paging = {"total_elements": str(len(found)), "total_pages": -(-len(found) // size), "next_page": "null"}
    return json.dumps({"data": data, "metadata": paging})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        body = self.server.files.get(address.path, 404)
        body = body.pop(0) if isinstance(body, list) else body
        body = body(parse_qs(address.query)) if callable(body) else body
        status, headers, body = (
            (body, {}, "") if isinstance(body, int) else body if isinstance(body, tuple) else (200, {}, body)
        )
        data = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def files(monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.files = {f"/v2/spls/{each}.xml": label(section("Use", each), set_id=each) for each in SET_IDS} | {
        "/v2/spls.json": listing
    }
    server.files[f"/v2/spls/{SET_IDS[11]}.xml"] = label(set_id=SET_IDS[11], form="CREAM", route="TOPICAL")
    for name, path in {"MEDQUAD": "archive.zip", "MEDLINEPLUS": "xml.html", "DAILYMED": "v2"}.items():
        monkeypatch.setenv(f"DECTSUP_SOURCES__{name}_URL", f"http://127.0.0.1:{server.server_port}/{path}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(download, "_WAITS", (0, 0))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server.files
    server.shutdown()
    server.server_close()


@pytest.fixture
def fetch(files, monkeypatch, capsys):
    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(["library", "fetch", *arguments, "--reserve"])
        return status, "".join(capsys.readouterr()), [record.entry for record in list_documents(load_settings())]

    return run


def test_medquad_survives_a_busy_server_and_a_redirect_and_leaves_out_the_test_collection(files, fetch):
    files["/archive.zip"] = [503, (302, {"Location": "/moved.zip"}, "")]
    files["/moved.zip"] = zipped({"M/1/0001.xml": medquad("It itches."), "M/tests.zip": zipped({"a.txt": "Wrong."})})
    status, _, (entry,) = fetch("medquad")
    assert (status, entry.title, entry.source, entry.licence) == (0, "Itch", "NIDDK (MedQuAD)", "CC BY 4.0")


def test_medlineplus_takes_the_newest_file_and_drops_withdrawn_topics(files, fetch):
    files["/xml.html"] = ""
    for date, titles in (("2026-02-03", ["Cough", "Flu"]), ("2026-02-04", ["Flu"])):
        path = f"/xml/mplus_topics_compressed_{date}.zip"
        files["/xml.html"] = f'<a href="{path}">Topics</a>{files["/xml.html"]}'
        files[path] = zipped({f"mplus_topics_{date}.xml": medlineplus(*titles)})
        status, _, entries = fetch("medlineplus")
        assert (status, sorted(entry.title for entry in entries)) == (0, titles)


def test_dailymed_pages_and_lets_the_operator_choose(fetch):
    status, output, (entry,) = fetch("dailymed", "examplol", typed="99\nn\n12\n")
    assert "film coated tablet, oral" in output and "2025-01-31 · EXAMPLE LABS" in output
    assert (status, entry.id, entry.origin, entry.product.route) == (0, "calmex", SET_IDS[11], "topical")


def test_dailymed_never_guesses_among_several(fetch):
    status, output, entries = fetch("dailymed", "examplol")
    assert (status, entries) == (1, [])
    assert SET_IDS[0] in output and "no label was chosen" in output


def test_dailymed_takes_a_sole_match_or_a_set_id_and_reports_the_rest(fetch):
    unknown = SET_IDS[0].replace("0a", "ff")
    status, output, entries = fetch("dailymed", "calmex & co", SET_IDS[1].upper(), "nothing", unknown)
    assert (status, {entry.origin for entry in entries}) == (1, set(SET_IDS[:2]))
    assert "no such name" in output and "no label with this set id" in output


@pytest.mark.parametrize(
    ("source", "path", "answer", "cause"),
    [
        (["medquad"], "/archive.zip", 404, "HTTP 404"),
        (["medquad"], "/archive.zip", 500, "HTTP 500"),
        (["medquad"], "/archive.zip", (200, {"Content-Length": 99}, "cut"), "Cannot download"),
        (["medquad"], "/archive.zip", "<html>Sign in</html>", "not a whole .zip"),
        (["medlineplus"], "/xml.html", "<html></html>", "lists no health topics"),
        (["dailymed", "examplol"], "/v2/spls.json", "<html></html>", "cannot be read"),
    ],
)
def test_a_failed_download_names_its_cause(files, fetch, source, path, answer, cause):
    files[path] = answer
    status, output, entries = fetch(*source)
    assert (status, entries) == (1, [])
    assert cause in output
