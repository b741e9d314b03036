import os
import stat
from contextlib import suppress
from pathlib import Path

import pytest

from bot.cli.envfile import SettingsError
from bot.cli.settings import ENV_FILE, read_settings
from tests.support.loopback import TOKEN
from tests.support.process import CHECKOUT, WINDOWS

pytestmark = pytest.mark.skipif(WINDOWS, reason="Windows has no such modes.")


def mode_after_reading(added, mode=0o644):
    ENV_FILE.write_text((CHECKOUT / ".env.example").read_text("utf-8") + added, "utf-8")
    ENV_FILE.chmod(mode)
    with suppress(SettingsError):
        read_settings({})
    return stat.S_IMODE(ENV_FILE.stat().st_mode)


@pytest.mark.parametrize("mode", [0o644, 0o664, 0o640])
@pytest.mark.parametrize(
    "secret",
    [
        f"DISCORD_TOKEN={TOKEN}",
        f'export discord_token = "{TOKEN}',
        "POSTGRES_PASSWORD='hunter2'",
        "THREADTOP_DATABASE=postgresql://ann:hunter2@localhost/club",
        "THREADTOP_DATABASE=postgresql://localhost/club?password=hunter2",
    ],
)
def test_a_file_with_a_secret_becomes_its_owners_alone(secret, mode, capsys):
    assert mode_after_reading(secret, mode) == 0o600
    assert "only its owner" in capsys.readouterr().err
    assert mode_after_reading(secret, 0o600) == 0o600
    assert not capsys.readouterr().err


@pytest.mark.parametrize(
    "added", ["", 'DISCORD_TOKEN=""', "THREADTOP_DATABASE=postgresql://ann@localhost:1/a"]
)
def test_a_file_without_one_is_left_alone(added):
    assert mode_after_reading(added) == 0o644


def test_a_file_that_was_given_to_a_services_group_stays_readable_by_it(monkeypatch):
    monkeypatch.setattr(os, "getegid", lambda: ENV_FILE.stat().st_gid + 1)
    assert mode_after_reading(f"DISCORD_TOKEN={TOKEN}", 0o640) == 0o640


def test_a_file_that_cannot_be_changed_is_still_read(monkeypatch, capsys):
    def refuse(*_):
        raise PermissionError(1, "Operation not permitted")

    mode_after_reading("")
    ENV_FILE.write_text(f"DISCORD_TOKEN={TOKEN}", "utf-8")
    monkeypatch.setattr(Path, "chmod", refuse)
    assert read_settings({}).token == TOKEN
    assert "chmod 600" in capsys.readouterr().err
