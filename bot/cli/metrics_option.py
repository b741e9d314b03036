"""`run --metrics`: reading its address, and taking the port before anything else is started."""

import errno
import re
import socket
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

import click

if TYPE_CHECKING:
    from bot.chat.startup import Companion

_LOOPBACK = "127.0.0.1"
_ADDRESS = re.compile(r"(?:(?P<host>[\w.-]+):|\[(?P<ipv6>[\da-fA-F:.]+)\]:)?(?P<port>\d{1,5})", re.ASCII)


class Endpoint(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def read_endpoint(text: str) -> Endpoint:
    found = _ADDRESS.fullmatch(text.strip())
    if not found or not 0 < int(found["port"]) < 2**16:
        raise click.BadParameter(
            f"{text!r} is not an address. Give a port from 1 to 65535, such as 9400, "
            "or a host and a port, such as 0.0.0.0:9400 or [::1]:9400."
        )
    return Endpoint(found["host"] or found["ipv6"] or _LOOPBACK, int(found["port"]))


metrics_option = click.option(
    "--metrics",
    type=read_endpoint,
    metavar="[HOST:]PORT",
    help="Serve Prometheus metrics at /metrics and a health check at /health, on loopback by default.",
)


def monitor_at(address: Endpoint) -> "Companion":
    if not find_spec("prometheus_client"):
        raise click.ClickException(
            "--metrics needs the `metrics` extra. In Threadtop's folder, run: pip install '.[metrics]'"
        )
    from bot.chat.monitoring import monitoring

    listener = click.get_current_context().with_resource(_listen(address))
    click.echo(f"Metrics are at http://{address}/metrics, and the health check at /health.")
    return partial(monitoring, listener)


def _listen(address: Endpoint) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = "another program has that port. Stop it, or give --metrics another port"
        elif error.errno == errno.EACCES:
            problem = "this user may not use that port. Give --metrics one above 1023"
        else:
            problem = f"{address.host} is not an address of this machine. Give --metrics the port alone"
        raise click.ClickException(f"Cannot serve metrics at {address}: {problem}.") from None
