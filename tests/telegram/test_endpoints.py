from dataclasses import replace

import httpx

from bot.telegram import monitoring, webhook
from engine.growth.grown import stored_paths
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
    until(lambda: list(stored_paths(bot.engine.journal)))
