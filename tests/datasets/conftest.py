import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ankyra.cli import main


@pytest.fixture(autouse=True)
def private_environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("COLUMNS", "120")
    for name in ("ANKYRA_MODEL", "ANKYRA_CACHE", "ANKYRA_DATA_MIRROR", "OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("ANKYRA_DATA_DIR", str(tmp_path / "data"))  # so that no test downloads by accident


@pytest.fixture
def jsonl(tmp_path):
    def write(*rows, name="rows.jsonl"):
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return name

    return write


@pytest.fixture
def bench(capsys):
    def run(*arguments, status=0):
        """The summary; or, if there is none, the message."""
        found = main(["bench", "--json", *arguments])
        out, err = capsys.readouterr()
        assert found == status, err
        return json.loads(out) if out else err.strip()

    return run


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(self.path)

    def do_POST(self):
        self.reply(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    def reply(self, request):
        self.server.requests.append(request)
        status, body = self.server.respond(request)
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    """On loopback. A test sets `respond`, from a path or a posted object to a status and a body."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.requests, running.url = [], f"http://127.0.0.1:{running.server_port}"
        running.handle_error = lambda *_: None  # some clients are killed
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()
