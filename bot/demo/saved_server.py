"""The simulated server in a folder beside the bot's database, so that its games last from run to run."""

from pathlib import Path

import msgspec

from bot.demo.server import Server
from bot.demo.simulator import Contents
from bot.words import languages

_SERVER = "server.json"
_ATTACHMENTS = "attachments"


class _Kept(msgspec.Struct):
    contents: Contents
    language: str
    read_up_to: dict[str, dict[int, int]]
    secret: str = ""


def load(server: Server, folder: Path) -> None:
    """Raises OSError or msgspec.DecodeError. A folder with no server in it yet is left for `save`."""
    if not (folder / _SERVER).exists():
        return
    kept = msgspec.json.decode((folder / _SERVER).read_bytes(), type=_Kept)
    server.discord.restore(kept.contents)
    server.read_up_to |= kept.read_up_to
    server.secret = kept.secret or server.secret
    if kept.language in languages.spoken():
        server.speak(kept.language)
    for path, address in _attachments(kept.contents, folder).items():
        if path.exists():
            server.discord.files[address] = path.read_bytes()


def save(server: Server, folder: Path) -> None:
    contents, files = server.discord.contents(), server.discord.files
    wanted = _attachments(contents, folder)
    (folder / _ATTACHMENTS).mkdir(exist_ok=True)
    (folder / _ATTACHMENTS).chmod(0o700)
    there = set((folder / _ATTACHMENTS).glob("*.kept"))
    for path in wanted.keys() - there:
        if wanted[path] in files:
            _write(path, files[wanted[path]])
    kept = _Kept(contents, server.language, server.read_up_to, server.secret)
    _write(folder / _SERVER, msgspec.json.encode(kept))
    for path in there - wanted.keys():
        path.unlink()


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all, and for its owner alone."""
    draft = path.with_name(f"{path.name}.new")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    draft.write_bytes(data)
    draft.replace(path)


def _attachments(contents: Contents, folder: Path) -> dict[Path, str]:
    """The file and the address of each."""
    return {
        folder / _ATTACHMENTS / f"{int(attachment['id'])}.kept": attachment["url"]
        for message in contents.messages
        for attachment in message.attachments
    }
