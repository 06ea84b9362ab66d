import time
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import httpx

from bot.telegram import monitoring, webhook
from engine.growth.grow import CURSOR
from tests.journal.turns import record
from tests.telegram.processes import free_port, own_redis, until


def test_the_webhook_needs_its_secret_and_confirms_only_what_is_stored(
    telegram, start, settings, tmp_path, monkeypatch
):
    port = free_port()
    url = f"http://127.0.0.1:{port}/hook"
    with own_redis(tmp_path) as (redis_url, server), httpx.Client(timeout=30, trust_env=False) as client:
        base = replace(settings, redis=replace(settings.redis, url=redis_url))
        bot = start(base=base, webhook_url=url, webhook_port=port)
        registered, secret = telegram.wait(lambda: telegram.webhook)
        assert registered == url
        headers = {webhook.SECRET_HEADER: secret}
        update = telegram.push(message=telegram.message(1, "cough"))

        for wrong in ({}, {webhook.SECRET_HEADER: "guess"}):
            assert client.post(url, json=update, headers=wrong).status_code == 403
        assert client.post(url, content=b"{", headers=headers).status_code == 400
        for unreadable in (b"[]", b"{}", b"null", b'{"update_id": 1, "message": 2}'):
            assert client.post(url, content=unreadable, headers=headers).status_code == 200
        assert client.post(url, content=b" " * (webhook.MAX_BODY_BYTES + 1), headers=headers).status_code == 413

        with monkeypatch.context() as patch:
            patch.setattr(webhook, "PATIENCE_SECONDS", 0.3)
            server.kill()
            assert client.post(url, json=update, headers=headers).status_code == 503
        server.start()
        for delivery in (update, update, telegram.push(message=telegram.message(1, "fever"))):
            assert client.post(url, json=delivery, headers=headers).status_code == 200
        assert telegram.received(1, 2).text.count("cough / fever") == 1
        assert len(telegram.sent) == 2 and not telegram.calls["getUpdates"]
        bot.stop()


def test_health_and_metrics_report_and_the_trees_grow(telegram, start, settings, monkeypatch):
    port = free_port()
    bot = start(monitor_port=port, grow_seconds=0.05)
    assert settings.telegram.monitor_host == settings.telegram.webhook_host == "127.0.0.1"
    telegram.ask(1, "cough")
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
        until(lambda: client.get("/health").json() == {"status": "ok", "backlog": 0, "oldest_seconds": 0})
        metrics = client.get("/metrics").text
        assert 'dectsup_replies_total{kind="answer"} 1.0' in metrics and "dectsup_backlog 0.0" in metrics
        monkeypatch.setattr(monitoring, "SILENCE_SECONDS", -1)
        assert client.get("/health").status_code == 503
    until(lambda: bot.redis.get(CURSOR) == b"1")


def health(port):
    with suppress(httpx.TransportError):
        response = httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False)
        return response.status_code, response.json()["status"]
    return None


def test_a_webhook_that_telegram_cannot_reach_is_unhealthy_until_a_delivery_arrives(telegram, start, monkeypatch):
    monkeypatch.setattr(webhook, "WATCH_SECONDS", 0.05)
    port, hook = free_port(), free_port()
    start(monitor_port=port, webhook_url=f"http://127.0.0.1:{hook}", webhook_port=hook)
    url, secret = telegram.wait(lambda: telegram.webhook)
    until(lambda: health(port) == (200, "ok"))
    update = telegram.push(message=telegram.message(1, "cough"))
    telegram.webhook_error = {"last_error_date": int(time.time()), "last_error_message": "Connection timed out"}
    until(lambda: health(port) == (503, "Telegram cannot deliver to the webhook: Connection timed out"))
    httpx.post(url, json=update, headers={webhook.SECRET_HEADER: secret}, trust_env=False)
    until(lambda: health(port) == (200, "ok"))


def test_a_full_redis_is_unhealthy_before_any_message_finds_out(telegram, start):
    port = free_port()
    bot = start(monitor_port=port, only="worker")
    until(lambda: health(port) == (200, "ok"))
    bot.redis.config_set("maxmemory", 1)
    assert health(port) == (503, "Redis is full")
    bot.redis.config_set("maxmemory", 0)
    assert health(port) == (200, "ok")


def test_serve_trims_the_journal_if_told_how_long_to_keep_it(telegram, start, settings, journal):
    old, recent = (record(journal, time=datetime.now(UTC) - timedelta(days=days)) for days in (8, 6))
    start(base=replace(settings, privacy=replace(settings.privacy, journal_days=7)))
    until(lambda: journal.get(old) is None)
    assert journal.get(recent)
