"""Each game from the lobby to the standings."""

import pytest

from bot.words.names import seat_names
from games import CATALOG, Chance
from tests.bot.club import Club, answer, labels


def has_events(played, *kinds):
    return set(kinds) <= {event["event"] for step in played.record.steps for event in step.events}


async def by_panel(club, next_move):
    """Play to the end, and return the interactions that each turn took."""
    counts = []
    while (await club.game()).to_act is not None:
        counts.append(await club.turn_by_panel(next_move))
    return counts


async def assert_ended_as(club, played):
    game, last, [lobby, *line] = await club.game(), club.last_post(), club.posts(club.channel)
    assert len(line) == (len(game.people) > 1)
    winner = seat_names(game)[list(game.rules.ranks(game.state)).index(1)]
    assert game.state == played.states[-1]
    for message in (last, lobby):
        assert winner in message.content.splitlines()[0]
        assert "**1st**" in message.content
        assert "Rematch" in labels(message)
    assert last.attachments
    assert played.record.seed.hex() in last.content


async def test_starcastles_by_panel_takes_four_interactions_one_post_and_one_ping_a_turn(club, script):
    played, next_move = script(
        "starcastles", {"launch": "off"}, lambda played: all(s.move[0] != "gem" for s in played.record.steps)
    )
    await club.start_game("Ann", "Bo", launch="off")
    counts = await by_panel(club, next_move)
    await assert_ended_as(club, played)
    assert max(counts) == 4
    assert [len(club.pinged(post)) for post in club.posts(club.thread)] == [1] * (len(counts) + 1)
    assert len(club.requests(f"* /channels/{club.thread.id}/messages*")) == len(counts) + 1


async def test_starcastles_by_typed_moves_against_the_computer(club):
    ann = club.person("Ann")
    await club.lobby(ann, practice=True)
    await club.finish()
    assert "🏆" in club.last_post().content
    assert "over" in answer(await ann.slash(club.thread, "move", move="b1 c3"))


def defends(played):
    return [n for n, step in enumerate(played.record.steps) if step.move[0] == "defend"]


async def test_dungeon_crawl_by_panel_with_an_attack_a_defence_across_a_restart_and_a_death(club, script):
    played, next_move = script("dungeon", {}, lambda played: defends(played) and has_events(played, "Died"))
    people = await club.start_game("Ann", "Bo", game="dungeon")
    defence = defends(played)[0]
    while (await club.game()).table.last < defence:
        await club.turn_by_panel(next_move)
    assert club.pinged(club.last_post()) == [people[played.record.steps[defence].seat].name]
    await club.restart()
    await by_panel(club, next_move)
    await assert_ended_as(club, played)


async def test_an_advanced_game_of_tri_star_racers_by_panel(club, script):
    played, next_move = script("tristar", {"draft": "advanced"})
    await club.start_game("Ann", "Bo", game="tristar", draft="advanced")
    counts = await by_panel(club, next_move)
    await assert_ended_as(club, played)
    assert len(club.posts(club.thread)) == len(counts) + 1
    turns = map(CATALOG["tristar"].turn, played.states)
    wild = {turn for turn, step in zip(turns, played.record.steps, strict=False) if step.move[0] == "boost"}
    assert max(presses for turn, presses in enumerate(counts) if turn not in wild) == 6


async def test_we_are_all_stars_by_panel_gives_one_post_a_turn(club, script):
    played, next_move = script("allstars", {})
    await club.start_game("Ann", "Bo", game="allstars")
    counts = await by_panel(club, next_move)
    await assert_ended_as(club, played)
    assert len(club.posts(club.thread)) - 1 == len(counts) == CATALOG["allstars"].turn(played.states[-1])
    assert min(counts) <= 4


@pytest.mark.parametrize("game", CATALOG)
async def test_a_full_table_of_random_moves_fits_discord_s_limits(club, game):
    rules, chance = CATALOG[game], Chance(b"crowd")
    await club.start_game(
        *(letter * 32 for letter in "WM_*W@"[: rules.players[-1] - 2]), "Ann", "Bo", game=game
    )
    for _ in range(8):
        person, state = await club.mover(), (await club.game()).state
        await club.press_through(person, await club.panel(person), chance.pick(rules.moves(state)))
    assert (await club.game()).table.last == 8


async def test_a_bot_of_two_shards_plays_and_keeps_its_clocks(location):
    async with Club(location, shards=2) as club:
        first, second = await club.start_game("Ann", "Bo", pace="live")
        await club.take_turn()
        await club.advance(430)
        assert club.pings() == [first.name, second.name, second.name]
