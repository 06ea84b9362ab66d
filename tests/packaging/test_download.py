import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from engine.errors import DecTSupError
from engine.journal.embedded import PACKAGE
from engine.models import conda


@pytest.fixture
def empty_channel(tmp_path_factory, monkeypatch):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path_factory.mktemp("channel"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setattr(conda, "CHANNEL", f"http://127.0.0.1:{server.server_port}/channel")
        yield
        server.shutdown()


@pytest.mark.parametrize("dependencies", [True, False])
def test_a_failed_download_gives_one_line_and_is_tried_again(empty_channel, tmp_path, dependencies):
    for _ in range(2):
        with pytest.raises(DecTSupError, match="Could not download redis-server.*try again") as raised:
            conda.install(PACKAGE, tmp_path, dependencies=dependencies)
        assert "\n" not in str(raised.value)


def test_what_was_downloaded_needs_no_channel(journal, empty_channel, settings):
    assert (conda.install(PACKAGE, settings.models.folder) / "bin" / "redis-server").is_file()
