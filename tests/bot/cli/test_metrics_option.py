import errno
import socket
import sys

import pytest

from bot.cli.metrics_option import read_endpoint
from tests.support.loopback import TOKEN


@pytest.fixture
def refusal(discord, threadtop, monkeypatch):
    """What `run --metrics` says, having asked nothing of Discord."""
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr("bot.cli.run.start_logging", lambda *secrets: None)

    async def run(value):
        result = await threadtop("run", "--metrics", value)
        assert result.exit_code
        assert not discord.requests()
        return result.output.splitlines()[-1]

    return run


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("9400", ("127.0.0.1", 9400)),
        (" 9400 ", ("127.0.0.1", 9400)),
        ("0.0.0.0:80", ("0.0.0.0", 80)),
        ("localhost:65535", ("localhost", 65535)),
        ("[::1]:9400", ("::1", 9400)),
    ],
)
def test_the_host_is_loopback_unless_it_is_given(typed, meant):
    assert read_endpoint(typed) == meant


@pytest.mark.parametrize("typed", ["", "0", "65536", "yes", ":9400", "::1:9400", "http://localhost:9400"])
async def test_what_is_no_address_is_refused_with_examples(refusal, typed):
    assert "such as 9400" in await refusal(typed)


async def test_a_busy_port_is_named(refusal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"127.0.0.1:{port}: another program has that port" in await refusal(str(port))


async def test_an_address_that_is_not_this_machine_s_is_named(refusal, monkeypatch):
    def bind(*arguments, **options):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(socket, "create_server", bind)
    assert "192.0.2.1 is not an address of this machine" in await refusal("192.0.2.1:9400")


async def test_without_its_library_the_extra_is_named(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "prometheus_client", None)
    assert "`metrics` extra" in await refusal("9400")
