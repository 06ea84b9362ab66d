"""A loopback chat server that speaks the protocols of OpenAI and Ollama, and says whatever it is told to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ChatServer(ThreadingHTTPServer):
    """`reply` maps a ballot to a choice (a dict), other text, an HTTP status, or the whole body (bytes)."""

    def __init__(self, reply):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.reply, self.requests = reply, []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def ballots(self):
        return [request["messages"][-1]["content"] for request in self.requests if "messages" in request]

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"path": self.path, "key": self.headers["Authorization"]})
        ballot = request["messages"][-1]["content"]
        said, status = self.server.reply(ballot), 200
        if isinstance(said, int):
            said, status = json.dumps({"error": {"message": f"Cannot serve: {ballot}"}}).encode(), said
        body = said if isinstance(said, bytes) else self._body(said if isinstance(said, str) else json.dumps(said))
        with suppress(ConnectionError):  # The client has given up.
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def _body(self, text):
        message = {"role": "assistant", "content": text}
        if self.path.endswith("/api/chat"):
            return json.dumps({"model": "any", "message": message, "done": True, "done_reason": "stop"}).encode()
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        return json.dumps({"id": "1", "object": "chat.completion", "model": "any", "choices": [choice]}).encode()

    def log_message(self, *_):
        pass
