import logging

from bot.cli.logs import Redacting
from tests.support.loopback import TOKEN


def logged(message, *arguments, error=None):
    details = (type(error), error, None) if error else None
    return Redacting(TOKEN).format(logging.LogRecord("x", logging.ERROR, "", 0, message, arguments, details))


def test_the_token_is_taken_out_of_messages_and_tracebacks():
    text = logged("Sent %r", {"Authorization": f"Bot {TOKEN}"}, error=ValueError(TOKEN))
    assert TOKEN not in text
    assert "'Bot [token]'" in text
    assert "ValueError: [token]" in text


def test_an_interactions_token_is_taken_out_of_addresses():
    assert logged("/webhooks/12/aW50ZXJh-_/messages/@original").endswith("/12/[token]/messages/@original")
