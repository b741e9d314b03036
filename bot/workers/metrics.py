"""What the bot measures about itself. No label ever holds a name or an id.

This needs the `metrics` extra, and is imported only for `run --metrics`.
"""

from math import nan

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from bot.model.shards import Health

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10, 30)
"""3 is Discord's deadline for an acknowledgement."""
_STATUSES = ("400", "401", "403", "404", "429", "4xx", "5xx", "none")


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._acknowledging = Histogram(
            "threadtop_acknowledge_seconds",
            "From Discord's making of an interaction to its receipt of the first answer.",
            buckets=_SECONDS,
            registry=registry,
        )
        self._drawing = Histogram(
            "threadtop_drawing_seconds", "Drawing one picture.", ["kind"], buckets=_SECONDS, registry=registry
        )
        self._refusals = Counter(
            "threadtop_discord_refusals",
            "Requests that Discord refused or did not answer.",
            ["status"],
            registry=registry,
        )
        # A series that begins at its first event would hide that event from `increase`.
        for status in _STATUSES:
            self._refusals.labels(status)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"threadtop_{name}", meaning, registry=registry)

        self._outbox_depth = gauge("outbox_depth", "Messages that wait to be sent.")
        self._outbox_age = gauge("outbox_age_seconds", "How long the oldest of them has waited.")
        self._set_aside = gauge("tables_set_aside", "Tables that cannot be read.")
        self._database_up = gauge("database_up", "Whether the database answers.")
        self._shards = gauge("shards", "The shards that this process runs.")
        self._shards_connected = gauge("shards_connected", "Those of them that are on the gateway.")

    def note_acknowledgement(self, seconds: float) -> None:
        self._acknowledging.observe(seconds)

    def note_drawing(self, kind: str, seconds: float) -> None:
        self._drawing.labels(kind).observe(seconds)

    def note_refusal(self, status: int | None) -> None:
        """With None, no answer came at all."""
        if status is None:
            label = "none"
        elif str(status) in _STATUSES:
            label = str(status)
        else:
            label = "4xx" if status < 500 else "5xx"
        self._refusals.labels(label).inc()

    def page(self, health: Health | None, shards: int, connected: int) -> bytes:
        """In Prometheus's text format. Without `health`, the database's figures are unknown rather than 0."""
        self._database_up.set(health is not None)
        self._outbox_depth.set(health.outbox_depth if health else nan)
        self._outbox_age.set(health.outbox_age if health else nan)
        self._set_aside.set(health.set_aside if health else nan)
        self._shards.set(shards)
        self._shards_connected.set(connected)
        return generate_latest(self._registry)
