"""A chat-completions server on loopback that plays back a script, and builders of the replies in it."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(content, finish_reason="stop"):
    content = json.dumps(content) if isinstance(content, dict) else content
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 0,
        "model": "scripted",
        "choices": [{"index": 0, "finish_reason": finish_reason, "message": {"role": "assistant", "content": content}}],
        "usage": {"prompt_tokens": 1000, "completion_tokens": 200, "total_tokens": 1200},
    }


def stated(label, formula, quote=None, kind="strict"):
    return {"label": label, "kind": kind, "quote": quote, "formula": formula}


def _declared(declarations):
    return [{"declaration": each, "quote": None} if isinstance(each, str) else each for each in declarations]


def described(*statements, declarations=(), skipped=()):
    return {"declarations": _declared(declarations), "statements": list(statements), "skipped": list(skipped)}


def asked(formula, *statements, kind="ask", declarations=()):
    return {"declarations": _declared(declarations), "statements": list(statements), "kind": kind, "formula": formula}


def proposed(kind, formula="", quote=None):
    return {"reason": "it is so", "kind": kind, "quote": quote, "formula": formula}


NOTHING = proposed("nothing")


def chosen(*statements, **options):
    return {
        **asked("", *statements, kind="choose"),
        "options": [{"label": k, "formula": v} for k, v in options.items()],
    }


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests = [], []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def play(self, *script, **keywords):
        """Returns the keywords that make `ankyra.ask` use this server."""
        self.script += script
        return {"model": "openai/scripted", "api_base": self.url, **keywords}

    @property
    def prompts(self):
        return [request["messages"][-1]["content"] for request in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        step = self.server.script.pop(0) if self.server.script else Response({"error": {"message": "no script"}}, 400)
        response = step if isinstance(step, Response) else Response(completion(step))
        data = json.dumps(response.body).encode()
        self.send_response(response.status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(data),
            **response.headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
