"""A game and a tournament, crashed before and after every commit and every request to Discord."""

from itertools import count

import pytest
from discord.app_commands import Choice

from bot.chat.commands.choices import GAMES
from bot.store import outbox, searches
from tests.bot.chat.tournament_club import Event
from tests.bot.crash_points import Run, audit
from tests.support import snowballs

SHARES = 3
"""Each script's points are dealt out among so many tests."""


async def game(run, club):
    """From the lobby to a resignation, with dice."""
    ann, bo = club.people("Ann", "Bo")

    lobby = await club.lobby(ann, "dungeon")
    # A host who has only just acted is not pinged, and a late restart must not change that.
    await club.advance(3600)

    async def has_joined():
        return bo.id in (await club.bot.manager.games_in_server(club.guild.id))[0].people

    async def has_begun():
        return bool(club.channel.threads)

    await run.step(lambda: bo.click(lobby, label="Join"), has_joined)
    await run.step(lambda: ann.click(lobby, label="Start"), has_begun)
    run.past_the_lobby = len(run.effects)
    set_up = (await club.game()).table.drawn
    while len(club.posts(club.thread)) < 3 or (await club.game()).table.drawn == set_up:
        await move(run, club)
    await resign(run, club, club.thread)


async def tournament(run, club):
    """A knockout starts, its semi-final ends, its final is made and played, and its champion is named."""
    event = await Event(club).open("knockout", ["Ann", "Bo", "Cy"])

    async def has_begun():
        return (await event.stored()).stage == "running"

    await run.step(lambda: event.organiser.click(event.post, label="Start"), has_begun)
    for _ in range(2):
        await resign(run, club, club.thread)
    assert (await event.stored()).stage == "finished"


async def sealed_round(run, club):
    """One move is sealed, and the other has the round played."""
    first, second = await club.start_game("Ann", "Bo", game="snowballs")

    async def is_sealed():
        return (await club.game()).awaited == [1]

    async def is_played():
        return (await club.game()).state.round == 1

    await run.step(lambda: first.slash(club.thread, "move", move="at 1"), is_sealed)
    await run.step(lambda: second.slash(club.thread, "move", move="at 0"), is_played)
    assert (await club.game()).awaited == [0, 1]


async def move(run, club):
    last, chosen = (await club.game()).table.last, await club.good_move()

    async def is_made():
        return (await club.game()).table.last > last

    await run.step(lambda: club.type_move(chosen), is_made)


async def resign(run, club, thread):
    async def is_over():
        return not (await club.game(thread)).table.is_open

    person = await club.mover(thread)
    question = (await run.step(lambda: person.slash(thread, "table resign"))).response
    await run.step(lambda: person.click(question, label="Resign"), is_over)


@pytest.fixture
def crash_at(tmp_path, monkeypatch):
    async def crash_at(script, when, points=None):
        """Crash and audit at each point, until one is past the script's end. Returns how many there were."""
        whole = Run(tmp_path / "whole.db")
        expected = await whole.play(script, monkeypatch)
        for done, point in enumerate(points or count(whole.past_the_lobby)):
            run = Run(tmp_path / f"{point}.db", point, when)
            try:
                audit(await run.play(script, monkeypatch), expected)
            except AssertionError as error:
                error.add_note(f"The bot crashed {when} the last of {run.effects[: point + 1]}.")
                raise
            if not run.has_crashed:
                return done
        return None

    return crash_at


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize("when", ["before", "after"])
@pytest.mark.parametrize("script", [game, tournament])
async def test_no_crash_changes_how_it_ends(crash_at, script, when, share):
    points = await crash_at(script, when, count(share, SHARES))
    print(f"{points} points")
    assert points >= 10


@pytest.mark.parametrize("when", ["before", "after"])
async def test_no_crash_loses_a_sealed_move_or_plays_it_twice(crash_at, site, when):
    snowballs.install(site)
    GAMES.append(Choice(name="Snowballs", value="snowballs"))
    try:
        assert await crash_at(sealed_round, when, count()) >= 6
    finally:
        GAMES.pop()


async def nothing(*_):
    return None


async def lose_count_of_the_draws(manager):
    for table_id in await searches.unfinished(manager.reader):
        async with manager.changing(table_id) as change:
            change.table.drawn = 0


async def lose_the_latest_move(manager):
    for table_id in await searches.unfinished(manager.reader):
        async with manager.changing(table_id) as change:
            if change.table.last:
                await change.take_back()
                await outbox.clear(change.sql, table_id)
                change.table.shown = change.table.posted = change.table.last


@pytest.mark.parametrize(
    ("part", "fault", "finding"),
    [
        ("chat.transport.sending.find", nothing, "posted twice"),
        ("workers.work_finder.WorkFinder.look_everywhere", nothing, "never"),
        ("workers.starting.resume", lose_count_of_the_draws, "a roll has changed"),
        ("workers.starting.resume", lose_the_latest_move, "a move was lost"),
    ],
)
async def test_the_audit_catches_a_planted_fault(crash_at, monkeypatch, part, fault, finding):
    """None of these does any harm until there is a crash."""
    monkeypatch.setattr(f"bot.{part}", fault)
    with pytest.raises(AssertionError, match=finding):
        await crash_at(game, "after")
