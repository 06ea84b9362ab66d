"""What one process counts for Prometheus. No label ever comes from a person's text or id."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.updates = Counter("dectsup_updates", "Messages received, by their fate.", ["outcome"], registry=registry)
        self.replies = Counter("dectsup_replies", "Replies, by kind or urgency.", ["kind"], registry=registry)
        self.notes = Counter("dectsup_voice_notes", "Voice notes, by outcome.", ["outcome"], registry=registry)
        self.sends = Counter("dectsup_sends", "Tries to send, by outcome.", ["outcome"], registry=registry)
        self.takeovers = Counter("dectsup_takeovers", "Messages taken from a silent worker.", registry=registry)
        self.set_aside = Counter("dectsup_set_aside", "Messages that kept failing.", registry=registry)
        self.backlog = Gauge("dectsup_backlog", "Unanswered messages, over all workers.", registry=registry)
        self.oldest = Gauge("dectsup_backlog_age_seconds", "The age of the oldest of them.", registry=registry)
        self.engine = Histogram("dectsup_engine_seconds", "The engine's time.", buckets=SECONDS, registry=registry)
        self.latency = Histogram("dectsup_reply_seconds", "From receipt to reply.", buckets=SECONDS, registry=registry)
