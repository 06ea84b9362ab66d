"""A strict Bot API server on loopback. It plays Telegram to the bot, and lets a test play the people."""

import itertools
import json
import re
import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote

from tests.telegram.rules import Refused, check_fields, check_keyboard, check_photo, check_text, require

TOKEN = "123456:loopback-token-that-must-stay-secret"
BOT = {"id": 123456, "is_bot": True, "first_name": "DecTSup", "username": "dectsup_test_bot"}
JSON_FIELDS = {"reply_markup", "reply_parameters", "allowed_updates", "commands", "link_preview_options", "scope"}
TAP_SECONDS = 150


@dataclass
class Sent:
    id: int
    chat: int
    text: str
    html: str
    rows: list
    reply_to: int | None
    photo: bytes | None
    at: float
    confirmed: bool = True  # False if the bot was never told that it arrived.

    @property
    def buttons(self):
        return {button["text"]: button["callback_data"] for row in self.rows for button in row}


class Telegram(ThreadingHTTPServer):
    """`fault(method, parameters)` may return 429, a 5xx status, "lost" (never arrives) or "unconfirmed" (arrives, but
    the call hangs). Any call that breaks a rule is refused and listed in `violations`."""

    request_queue_size = 256

    def __init__(self, chat_interval=1.0, per_second=30, hang_seconds=3.0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.chat_interval, self.per_second, self.hang_seconds = chat_interval, per_second, hang_seconds
        self.fault = lambda method, parameters: None
        self.changed = threading.Condition()
        self.updates, self.sent, self.violations = [], [], []
        self.chats, self.calls = defaultdict(list), defaultdict(list)
        self.toasts, self.taps, self.retry_at = {}, {}, {}
        self.files, self.webhook_error = {}, {}
        self.blocked, self.webhook, self.allowed_updates = set(), None, None
        self.update_ids, self._ids, self._poller = itertools.count(1000), itertools.count(1), None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Killed clients leave broken connections behind."""

    # The people's side.

    def message(self, user, text=None, *, chat=None, **content):
        where = {"id": chat, "type": "supergroup", "title": "Ward"} if chat else {"id": user, "type": "private"}
        message = {"message_id": next(self._ids), "date": int(time.time()), "chat": where, "from": _user(user)}
        if text is not None:
            content["text"] = text
            if command := re.match(r"/[\w@]+", text):
                content["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        return message | content

    def push(self, **content):
        with self.changed:
            update = {"update_id": next(self.update_ids), **content}
            if self.allowed_updates is None or content.keys() <= set(self.allowed_updates):
                self.updates.append(update)
            self.changed.notify_all()
        return update

    def say(self, user, text=None, **content):
        return self.push(message=self.message(user, text, **content))["message"]["message_id"]

    def voice(self, ogg, seconds):
        """The content of a message that is a voice note."""
        name = f"note{next(self._ids)}"
        self.files[name] = ogg
        return {"voice": {"file_id": name, "file_unique_id": name, "duration": seconds, "mime_type": "audio/ogg"}}

    def tap(self, user, sent, label=None, *, data=None, age=0, accessible=True):
        data = data or next(data for text, data in sent.buttons.items() if label in text)
        message = {"message_id": sent.id, "date": int(accessible), "chat": {"id": sent.chat, "type": "private"}}
        query = str(next(self._ids))
        self.taps[query] = time.monotonic() - age
        tap = {"id": query, "from": _user(user), "chat_instance": "1", "message": message, "data": data}
        self.push(callback_query=tap)
        return query

    def set_blocked(self, user, blocked):
        (self.blocked.add if blocked else self.blocked.discard)(user)
        states = [{"user": BOT, "status": "member"}, {"user": BOT, "status": "kicked", "until_date": 0}]
        change = {"old_chat_member": states[not blocked], "new_chat_member": states[blocked]}
        self.push(my_chat_member={"chat": {"id": user, "type": "private"}, "from": _user(user), "date": 1, **change})

    def wait(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        with self.changed:
            while not (result := condition()):
                assert time.monotonic() < deadline, f"Waited in vain. Violations: {self.violations}"
                self.changed.wait(0.1)
        return result

    def received(self, chat, count=1):
        self.wait(lambda: len(self.chats[chat]) >= count)
        return self.chats[chat][count - 1]

    def ask(self, user, text=None, **content):
        """Sends a message, and returns the first part of the reply to it."""
        asked = self.say(user, text, **content)
        return self.wait(lambda: next((sent for sent in self.chats[user] if sent.reply_to == asked), None))

    def press(self, sent, label):
        """Taps a button, and returns the next message."""
        count = len(self.chats[sent.chat])
        self.tap(sent.chat, sent, label)
        return self.received(sent.chat, count + 1)

    def toast(self, query):
        self.wait(lambda: query in self.toasts)
        return self.toasts[query]

    # The bot's side.

    def call(self, method, parameters):
        fault = self.fault(method, parameters)
        if fault == 429:
            if method == "sendMessage":
                self.retry_at[int(parameters["chat_id"])] = time.monotonic() + 1
            raise Refused("Too Many Requests: retry after 1", 429, retry_after=1)
        if isinstance(fault, int):
            raise Refused("Injected failure", fault)
        result = None
        if fault != "lost":
            with self.changed:
                try:
                    check_fields(method, parameters)
                    result = getattr(self, f"_{method}", lambda **_: True)(**parameters)
                except Refused as refusal:
                    if refusal.status in (400, 429) and not re.search("too old|not modified", refusal.description):
                        self.violations.append(f"{method}: {refusal.description}")
                    raise
                finally:
                    self.calls[method].append(parameters)
                    self.changed.notify_all()
                if fault and method in ("sendMessage", "sendPhoto"):
                    self.sent[-1].confirmed = False
        if fault:
            time.sleep(self.hang_seconds)
            raise ConnectionAbortedError
        return result

    def _getMe(self):
        return BOT

    def _getFile(self, file_id):
        if file_id not in self.files:
            raise Refused("Bad Request: the file is too old")
        size = len(self.files[file_id])
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": size, "file_path": f"voice/{file_id}"}

    def _getUpdates(self, offset=0, limit=100, timeout=0, allowed_updates=None):
        if self.webhook:
            raise Refused("Conflict: can't use getUpdates method while webhook is active", 409)
        self.allowed_updates = allowed_updates or self.allowed_updates
        self.updates = [update for update in self.updates if update["update_id"] >= int(offset)]
        self._poller = me = object()
        self.changed.notify_all()
        self.changed.wait_for(lambda: self.updates or self._poller is not me, min(float(timeout), 1))
        if self._poller is not me:
            raise Refused("Conflict: terminated by other getUpdates request", 409)
        return self.updates[: int(limit)]

    def _setWebhook(self, url, secret_token=None, allowed_updates=None, drop_pending_updates=None, **_):
        require(re.fullmatch(r"[\w-]{1,256}", secret_token or ""), "secret token is missing or has bad characters")
        self._deleteWebhook(drop_pending_updates)
        self.webhook, self.allowed_updates = (url, secret_token), allowed_updates
        return True

    def _deleteWebhook(self, drop_pending_updates=None):
        require(drop_pending_updates != "true", "pending updates would be lost")
        self.webhook = None
        return True

    def _getWebhookInfo(self):
        url = self.webhook[0] if self.webhook else ""
        return {
            "url": url,
            "has_custom_certificate": False,
            "pending_update_count": len(self.updates),
        } | self.webhook_error

    def _setMyCommands(self, commands, **_):
        require(all(re.fullmatch("[a-z0-9_]{1,32}", command["command"]) for command in commands), "BOT_COMMAND_INVALID")
        require(all(1 <= len(command["description"]) <= 256 for command in commands), "bad command description")
        return True

    def _sendMessage(self, text, parse_mode=None, **rest):
        return self._deliver(check_text(text, parse_mode, 4096), text, None, **rest)

    def _sendPhoto(self, photo, caption, parse_mode=None, **rest):
        check_photo(photo)
        return self._deliver(check_text(caption, parse_mode, 1024), caption, photo, **rest)

    def _deliver(self, text, html, photo, chat_id, reply_markup=None, reply_parameters=None, **_):
        chat, now, rows = int(chat_id), time.monotonic(), check_keyboard(reply_markup)
        if chat in self.blocked:
            raise Refused("Forbidden: bot was blocked by the user", 403)
        # Telegram's limits are approximate, and a busy machine delays some calls more than others.
        interval = 0.7 * (3 if chat < 0 else self.chat_interval)
        if self.chats[chat] and now - self.chats[chat][-1].at < interval or now < self.retry_at.get(chat, 0):
            raise Refused("Too Many Requests: too fast for one chat", 429, retry_after=1)
        if len(self.sent) >= self.per_second and now - self.sent[-self.per_second].at < 0.7:
            raise Refused("Too Many Requests: too fast overall", 429, retry_after=1)
        sent = Sent(next(self._ids), chat, text, html, rows, (reply_parameters or {}).get("message_id"), photo, now)
        self.sent.append(sent)
        self.chats[chat].append(sent)
        return {"message_id": sent.id, "date": int(time.time()), "chat": {"id": chat, "type": "private"}}

    def _editMessageReplyMarkup(self, chat_id, message_id, reply_markup=None):
        sent = next((sent for sent in self.chats[int(chat_id)] if sent.id == int(message_id)), None)
        require(sent, "message to edit not found")
        rows = check_keyboard(reply_markup)
        require(rows != sent.rows, "message is not modified")
        sent.rows = rows
        return True

    def _answerCallbackQuery(self, callback_query_id, text="", **_):
        require(len(text) <= 200, "MESSAGE_TOO_LONG")
        fresh = time.monotonic() - self.taps[callback_query_id] < TAP_SECONDS and callback_query_id not in self.toasts
        require(fresh, "query is too old and response timeout expired or query ID is invalid")
        self.toasts[callback_query_id] = text
        return True


def _user(user):
    return {"id": user, "is_bot": False, "first_name": "Testname"}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def do_POST(self):
        token, _, method = self.path.removeprefix("/bot").partition("/")
        parameters = self._parameters()
        try:
            if token != TOKEN:
                raise Refused("Unauthorized", 401)
            status, body = 200, {"ok": True, "result": self.server.call(method, parameters)}
        except Refused as refusal:
            status, body = refusal.status, {"ok": False, "description": refusal.description}
            body |= {"error_code": status} | ({"parameters": refusal.parameters} if refusal.parameters else {})
        self._respond(status, json.dumps(body).encode())

    def do_GET(self):
        file = self.server.files.get(unquote(self.path).removeprefix(f"/file/bot{TOKEN}/voice/"))
        self._respond(*((404, b"") if file is None else (200, file)))

    def _respond(self, status, data):
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def _parameters(self):
        length, kind = int(self.headers.get("Content-Length", 0)), self.headers.get("Content-Type", "")
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionAbortedError
        if kind.startswith("multipart/"):
            fields = {}
            for part in message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body).get_payload():
                name, data = part.get_param("name", header="content-disposition"), part.get_payload(decode=True)
                fields[name] = data if part.get_filename() else data.decode()
        else:
            fields = dict(parse_qsl(body.decode()))
        return {name: json.loads(value) if name in JSON_FIELDS else value for name, value in fields.items()}

    def log_message(self, *_):
        pass
