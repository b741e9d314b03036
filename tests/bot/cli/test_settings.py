from pathlib import Path

import pytest

from bot.cli.envfile import SettingsError, write_assignment
from bot.cli.settings import ENV_FILE, NAMES, Settings, missing_token, read_settings
from tests.support.loopback import TOKEN
from tests.support.process import CHECKOUT

CLEAN = f"# Café night\nDISCORD_TOKEN={TOKEN}\nTHREADTOP_DATABASE=café.db\n"


def read(content, **environment):
    ENV_FILE.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_settings(environment)


def refusal(content, **environment):
    with pytest.raises(SettingsError) as caught:
        read(content, **environment)
    assert TOKEN.lower() not in caught.value.message.lower()
    return caught.value.message


def test_nothing_has_to_be_set():
    assert read_settings({}) == Settings(None, Path("threadtop.db"), Path("threadtop.db.backups"), None, None)


def test_the_backups_have_a_folder_for_either_database():
    server = {"THREADTOP_DATABASE": "postgresql://ann:secret@db.example/club?sslmode=require"}
    assert read_settings(server).backups == Path("club.postgres.backups")
    assert read_settings({**server, "THREADTOP_BACKUPS": "'~/copies/'"}).backups == Path.home() / "copies"


@pytest.mark.parametrize("value", ["s3://bucket/copies", __file__], ids=["an address", "a file"])
def test_the_backups_go_in_a_folder(value):
    with pytest.raises(SettingsError, match="THREADTOP_BACKUPS must be a folder"):
        read_settings({"THREADTOP_BACKUPS": value})


def test_the_example_file_names_every_setting_and_sets_none():
    example = (CHECKOUT / ".env.example").read_text(encoding="utf-8")
    assert all(f"{name}=" in example for name in NAMES)
    assert read(example) == read("")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_the_file_reads_the_same_however_it_was_saved(encoding, newline):
    saved = CLEAN.replace("\n", newline).encode(encoding)
    assert read(saved) == Settings(TOKEN, Path("café.db"), Path("café.db.backups"), None, None)


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN=' {} '",
        "DISCORD_TOKEN=“{}”",
        "export DISCORD_TOKEN={}",
        " \tDISCORD_TOKEN = {}\u00a0 ",
        "DISCORD_TOKEN={}\u200b # mine",
        "discord_token={}",
        "'DISCORD_TOKEN'='{}'# it's mine",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN= # none yet",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN="bot  {}"',
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
    ],
)
def test_a_token_reads_the_same_however_it_was_pasted(line):
    assert read(line.format(TOKEN)).token == TOKEN


@pytest.mark.parametrize("quote", ["", "'", '"'])
@pytest.mark.parametrize("path", [r"C:\bots\new\threadtop.db", r"\\nas\games\${x}.db"])
def test_backslashes_and_dollars_mean_themselves(path, quote):
    assert read(f"THREADTOP_DATABASE={quote}{path}{quote}").database == Path(path)


def test_the_environment_comes_before_the_file_unless_it_is_empty():
    assert read(CLEAN, DISCORD_TOKEN=' "Bot other" ').token == "other"
    assert read(CLEAN, DISCORD_TOKEN="").token == TOKEN


@pytest.mark.parametrize("name", ["DISCORD_TOKN", "DISCORD_BOT_TOKEN", "TOKEN", "discord-token"])
def test_a_misspelt_name_in_the_file_is_named(name):
    expected = f"{name.upper()}, on line 2 of .env, is not a setting. Did you mean DISCORD_TOKEN?"
    assert refusal(f"\n{name}={TOKEN}") == expected


def test_an_unknown_name_of_ours_gets_the_list_of_settings():
    assert "THREADTOP_DATABASE, THREADTOP_BACKUPS, DISCORD_API_URL" in refusal("THREADTOP_COLOUR=red")


def test_a_misspelt_name_in_the_environment_is_named():
    assert "Did you mean THREADTOP_DATABASE?" in refusal("", THREADTOP_DB="games.db")


def test_other_programs_settings_are_left_alone():
    assert read(f"{CLEAN}TZ=UTC\n", THREADTOP_SERVICE_HOST="x", DISCORD_BOT_TOKEN="y").token == TOKEN


@pytest.mark.parametrize("line", ["{}", "{}=", "DISCORD_TOKEN: {}", 'DISCORD_TOKEN="{}'])
def test_a_line_that_is_no_setting_is_pointed_to_but_not_quoted(line):
    assert refusal(f"# mine\n{line.format(TOKEN)}\n").startswith("Line 2 of .env")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "your token here"),
        ("THREADTOP_DATABASE", "."),
        ("DISCORD_API_URL", "localhost:3000"),
        ("DISCORD_API_URL", "http://localhost:port"),
        ("DISCORD_GATEWAY_URL", "http://localhost"),
        ("THREADTOP_PRIVACY_URL", "example.org/privacy"),
        ("THREADTOP_PRIVACY_URL", "https://intranet/privacy"),
        ("THREADTOP_PRIVACY_URL", "https://example.org/my policy"),
        ("THREADTOP_PRIVACY_URL", "https://example.org/" + "p" * 500),
    ],
)
def test_a_wrong_value_is_named(name, value):
    assert refusal(f"{name}={value}").startswith(name)


@pytest.mark.parametrize("given", ["http://proxy:3000", "http://proxy:3000/", "http://proxy:3000/api/v10/"])
def test_a_proxy_may_be_given_with_or_without_the_path(given):
    assert read("", DISCORD_API_URL=given).api_url == "http://proxy:3000/api/v10"


@pytest.mark.parametrize("form", ["{}", " <{}> ", '"{}"'])
def test_the_privacy_policy_s_address_is_kept_whole(form):
    address = "https://example.org/legal/?page=privacy#bot/"
    assert read(f"THREADTOP_PRIVACY_URL={form.format(address)}").privacy_url == address


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["Muñoz", "Søren", "Žofie"])
def test_a_path_keeps_its_letters_in_every_encoding(encoding, name):
    assert read(f"THREADTOP_DATABASE={name}.db".encode(encoding)).database == Path(f"{name}.db")


def test_a_file_that_is_not_text_is_refused():
    assert "Save it as UTF-8" in refusal(b"PK\x03\x04\x00\x00")


def test_the_token_is_in_no_repr():
    assert TOKEN not in repr(read(CLEAN))


def test_a_file_that_notepad_renamed_is_noticed():
    Path(".env.txt").write_text(CLEAN, encoding="utf-8")
    assert "rename it to .env" in missing_token()


def test_writing_a_value_keeps_the_other_lines():
    ENV_FILE.write_bytes(CLEAN.encode("utf-16"))
    write_assignment(ENV_FILE, "DISCORD_TOKEN", "new")
    assert ENV_FILE.read_text(encoding="utf-8") == CLEAN.replace(TOKEN, "new")
