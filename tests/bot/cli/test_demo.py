import os
import signal

import pytest

from tests.support.process import THREADTOP, WINDOWS, Process


@pytest.mark.parametrize("closes_terminal", [False] if WINDOWS else [False, True])
async def test_the_command_prints_its_address_and_leaves_nothing_behind(tmp_path, closes_terminal):
    temporary = dict.fromkeys(("TMPDIR", "TEMP"), str(tmp_path))
    demo = await Process.start([*THREADTOP, "demo", "--no-browser"], tmp_path, temporary)
    try:
        await demo.printed(r"http://127\.0\.0\.1:\d+/\?key=\S{22}")
        if closes_terminal:
            os.kill(demo.pid, signal.SIGHUP)
        assert await (demo.wait() if closes_terminal else demo.terminate()) == 0
    finally:
        await demo.kill()
    assert not demo.errors
    assert not list(tmp_path.iterdir())


async def test_a_file_is_no_folder_to_keep_games_in(threadtop, tmp_path):
    (tmp_path / "notes").touch()
    result = await threadtop("demo", "--keep", str(tmp_path / "notes"))
    assert result.exit_code == 2
    assert "is a file" in result.output
