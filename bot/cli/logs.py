"""The log: a line an event on standard error, with no token or password in it."""

import logging
import re

# Whoever holds an interaction's token can speak as the bot for a quarter of an hour.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
_PASSWORD = re.compile(r"(?<=://)[^\s/]*:[^\s/]*(?=@)|(?<=password=)[^\s&]+")


class Redacting(logging.Formatter):
    """Works on the finished text, so tracebacks and other libraries' messages are covered too."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record))
        text = _PASSWORD.sub("[password]", text)
        return text.replace(self._token, "[token]") if self._token else text


def start_logging(token: str | None = None, level: int = logging.INFO) -> None:
    """Log our own events from `level` up, and the libraries' warnings and errors."""
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    logging.getLogger().addHandler(handler)
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)
