"""Addresses as hosts give them out, and TLS that is verified unless the address says otherwise."""

import asyncio
import shutil
import subprocess
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.model.errors import StoreError
from bot.model.location import Address
from bot.store.opening import examine
from bot.store.postgres import parameters


def mode_of(url):
    """Nothing connects to these addresses."""
    with parameters.for_libpq(Address(url)) as (dbname, _):
        return parse_qs(urlsplit(dbname).query).get("sslmode", [None])[0]


@pytest.fixture(autouse=True)
def no_settings_of_the_developer(monkeypatch):
    for name in ("PGHOST", "PGSSLMODE", "PGSSLROOTCERT", "PGCHANNELBINDING"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(parameters, "_OWN_STORE", "")


@pytest.mark.parametrize(
    ("rest", "mode"),
    [
        ("localhost/a", None),
        ("me@127.0.0.1:5433,[::1]/a", None),
        ("/a", None),
        ("/a?host=/run/postgresql", None),
        ("%2Frun%2Fpostgresql/a", None),
        ("db.example/a", "verify-full"),
        ("localhost.example/a", "verify-full"),
        ("localhost,192.0.2.1/a", "verify-full"),
        ("/a?host=db.example", "verify-full"),
        ("/a?host=2001:db8::1", "verify-full"),
        ("localhost/a?sslrootcert=system", "verify-full"),
        ("db.example/a?ssl=true", "verify-full"),
        ("db.example/a?sslmode=require&channel_binding=require", "verify-full"),
        ("db.example/a?sslmode=require&channel_binding=prefer", "require"),
        ("db.example/a?sslmode=disable", "disable"),
    ],
)
def test_another_host_is_verified_unless_the_address_says_otherwise(rest, mode):
    assert mode_of(f"postgresql://{rest}") == mode


def test_the_environment_counts_where_the_address_is_silent(monkeypatch):
    monkeypatch.setenv("PGHOST", "db.example")
    assert mode_of("postgresql:///a") == "verify-full"
    monkeypatch.setenv("PGSSLMODE", "disable")
    assert [mode_of("postgresql:///a"), mode_of("postgresql:///a?sslmode=require")] == ["disable", "require"]


@pytest.mark.parametrize("rest", ["me:s%40cret@localhost/a", "me@localhost/a?password=s%40cret"])
def test_a_program_gets_the_password_apart_from_its_arguments(rest):
    with parameters.for_libpq(Address(f"postgresql://{rest}")) as (dbname, environment):
        assert (dbname, environment["PGPASSWORD"]) == (
            "postgresql://me@localhost/a?connect_timeout=5",
            "s@cret",
        )


def test_the_password_of_a_key_is_kept_out_of_the_arguments_too():
    with parameters.for_libpq(Address("postgresql://me@localhost/a?sslpassword=hush")) as (
        dbname,
        environment,
    ):
        service = Path(environment["PGSERVICEFILE"])
        assert "hush" not in dbname
        assert "sslpassword=hush" in service.read_text(encoding="utf-8")
    assert not service.exists()


@pytest.fixture(scope="module")
def certificate(postgres):
    """The cluster speaks TLS with it, as 127.0.0.1 and under no name."""
    postgres.start()
    folder = Path(postgres.run("SHOW data_directory")[0])
    request = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout server.key -out server.crt"
    )
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", *request.split(), *names], cwd=folder, check=True, capture_output=True)
    shutil.chown(folder / "server.key", folder.owner())
    postgres.run("ALTER SYSTEM SET ssl = on")
    postgres.restart()
    yield folder / "server.crt"
    postgres.run("ALTER SYSTEM RESET ssl")
    postgres.restart()


@pytest.fixture
def far_url(postgres_url, monkeypatch):
    """Loopback, taken for another host."""
    monkeypatch.setattr(parameters, "_is_local", lambda host: False)
    return postgres_url


async def is_dumped(postgres, url):
    with parameters.for_libpq(Address(url)) as (dbname, environment):
        dump = [postgres.programs / "pg_dump", f"--dbname={dbname}"]
        done = await asyncio.to_thread(subprocess.run, dump, env=environment, capture_output=True)
    return done.returncode == 0


@pytest.mark.parametrize(
    "query",
    [
        "",
        "sslmode=verify-full",
        "sslrootcert=system&connect_timeout=10",
        "sslmode=require&channel_binding=require&keepalives=1&keepalives_idle=30",
    ],
)
async def test_a_certificate_must_be_in_the_system_s_store(
    postgres, certificate, far_url, monkeypatch, query
):
    url = f"{far_url}?{query}"
    with pytest.raises(StoreError, match=r"is not trusted \(self.signed certificate\).*sslrootcert=FILE"):
        await examine(Address(url))
    assert not await is_dumped(postgres, url)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert "is empty" in await examine(Address(url))
    assert await is_dumped(postgres, url)


async def test_a_store_that_is_no_file_is_used_too(certificate, far_url, monkeypatch):
    monkeypatch.setattr(parameters, "_system_store", lambda: "system")
    with pytest.raises(StoreError, match="is not trusted"):
        await examine(Address(far_url))
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert "is empty" in await examine(Address(far_url))


async def test_a_host_s_own_authority_is_trusted_only_for_the_right_name(postgres, certificate, far_url):
    url = f"{far_url}?sslrootcert={certificate}"
    assert "is empty" in await examine(Address(url))
    assert await is_dumped(postgres, url)
    misnamed = url.replace("127.0.0.1", "localhost")
    with pytest.raises(StoreError, match="Hostname mismatch"):
        await examine(Address(misnamed))
    assert not await is_dumped(postgres, misnamed)


@pytest.mark.parametrize("mode", ["require", "disable"])
async def test_an_explicit_mode_wins(postgres, certificate, far_url, mode):
    assert "is empty" in await examine(Address(f"{far_url}?sslmode={mode}"))
    assert await is_dumped(postgres, f"{far_url}?sslmode={mode}")


@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ("sslrootcert=missing.pem", "sslrootcert .* cannot be read"),
        (f"sslrootcert={__file__}", "Check the files"),
        ("connect_timeout=soon", "from 0 to 600 seconds"),
    ],
)
async def test_a_wrong_parameter_is_named(far_url, query, advice):
    with pytest.raises(StoreError, match=advice):
        await examine(Address(f"{far_url}?{query}"))
