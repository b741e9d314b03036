"""Late, missing and resigning players."""

import asyncio
from datetime import timedelta

from tests.bot.club import answer, custom_id, labels, words


async def overdue(club, *names, **settings):
    """A live game whose first player is late. Returns the people in seat order, and the notice."""
    people = await club.start_game(*names, pace="live", **settings)
    await club.advance(1201)
    return people, club.last_post()


async def test_the_others_may_wait_and_the_late_player_may_still_move(club):
    (late, other), notice = await overdue(club, "Ann", "Bo")
    assert "waits" in answer(await other.click(notice, label="Wait"))
    assert "your own turn" in answer(await late.click(notice, label="Claim the win"))
    assert "no seat" in answer(await club.person("Cy").click(notice, label="Claim the win"))
    await club.take_turn()
    assert "no longer overdue" in answer(await other.click(notice, label="Claim the win"))


async def test_nothing_can_be_done_to_a_player_who_is_not_late(club):
    first, second = await club.start_game("Ann", "Bo")
    table = (await club.game()).table
    assert "not late" in answer(await second.slash(club.thread, "table absent"))
    for action in ("claim", "cover", "vote"):
        forged = f"1:{action}:{table.id}:{table.version}:computer:"
        assert "no longer overdue" in answer(await club.press(second, club.last_post(), forged))
    assert (await club.mover()).id == first.id


async def test_the_computer_plays_one_turn_and_the_seat_stays_its_player_s(club):
    (late, other), notice = await overdue(club, "Ann", "Bo")
    await asyncio.gather(*(other.click(notice, label="Computer plays this turn") for _ in range(2)))
    assert f"this turn for {late.name}" in club.last_post().content
    assert club.pinged(club.last_post()) == [other.name]
    await club.take_turn()
    assert club.pinged(club.last_post()) == [late.name]


async def test_with_two_players_the_other_may_claim_the_win(club):
    (_, other), notice = await overdue(club, "Ann", "Bo")
    await other.click(notice, label="Claim the win")
    assert f"{other.name} wins" in club.last_post().content


async def test_a_majority_gives_the_seat_to_the_computer_and_its_player_can_take_it_back(club):
    (late, one, two, three), notice = await overdue(club, "Ann", "Bo", "Cy", "Dee")
    assert "Claim the win" not in labels(notice)
    await one.click(notice, label="Seat to the computer")
    await one.click(notice, label="Seat to the computer")
    await two.click(notice, label="Seat to a volunteer")
    assert "It takes 2" in club.last_post().content
    assert (await club.mover()).id == late.id
    await three.click(notice, label="Seat to the computer")
    assert f"Computer for {late.name} moved" in club.last_post().content
    assert "take it back" in answer(await late.slash(club.thread, "move", move="b1 c3"))

    pings = club.pings()
    await late.click(await club.panel(late), label="Take my seat back")
    assert (await club.game()).seat_of(late.id) == 0
    assert "took their seat back" in club.last_post().content
    assert club.pings() == pings


async def test_a_volunteer_takes_an_opened_seat_and_its_old_player_sees_no_more_secrets(club):
    (late, other), notice = await overdue(club, "Ann", "Bo", game="tristar")
    old_panel = await club.panel(late)
    assert "🔒" in old_panel.content
    await other.click(notice, label="Seat to a volunteer")
    post, cy, dee = club.last_post(), *club.people("Cy", "Dee")
    assert "already have a seat" in answer(await other.click(post, label="Take the open seat"))
    assert "🔒" in answer(await cy.click(post, label="Take the open seat"))
    assert "No seat here is open" in answer(await dee.click(post, label="Take the open seat"))

    as_spectator = answer(await dee.slash(club.thread, "board", text=True))
    assert answer(await late.slash(club.thread, "board", text=True)) == as_spectator
    assert answer(await late.click(old_panel, label="As text")).endswith(as_spectator)
    assert "🔒" not in old_panel.content
    assert "🔒" not in (await club.panel(late)).content
    assert "Take my seat back" not in labels(await club.panel(late))


async def test_someone_who_has_held_one_seat_cannot_volunteer_for_another(club):
    first, second, _ = await club.start_game("Ann", "Bo", "Cy")
    await club.resign(first, "Computer takes over")
    await club.resign(second, "Offer to a volunteer")
    assert "No seat here is open" in answer(await first.click(club.last_post(), label="Take the open seat"))


async def test_a_player_who_left_the_server_is_noticed_at_the_reminder(club):
    gone, other = await club.start_game("Ann", "Bo", pace="relaxed")
    club.leave(gone)
    await club.advance(timedelta(days=7))
    assert "has left the server" in club.last_post().content
    assert club.pings() == [gone.name, other.name]
    assert "Claim the win" in labels(club.last_post())


async def test_table_absent_notices_at_once_that_a_player_has_left(club):
    gone, other = await club.start_game("Ann", "Bo")
    club.leave(gone)
    options = (await other.slash(club.thread, "table absent")).response
    await other.click(options, label="Seat to the computer")
    assert (await club.mover()).id == other.id


async def test_a_vote_does_not_wait_for_a_second_absent_player(club):
    (_, _, present), notice = await overdue(club, "Ann", "Bo", "Cy")
    await present.click(notice, label="Computer plays this turn")
    await club.advance(1201)
    assert "decides it" in answer(await present.click(club.last_post(), label="Seat to the computer"))


async def test_resigning_asks_first(club):
    first, second = await club.start_game("Ann", "Bo")
    await club.resign(first, "Keep playing")
    assert (await club.game()).table.status == "running"
    await club.resign(first)
    assert f"{second.name} wins" in club.last_post().content
    assert club.pinged(club.last_post()) == [second.name]


async def test_resigning_out_of_turn_pings_nobody_again_and_stops_undo(club):
    first, _, third = await club.start_game("Ann", "Bo", "Cy")
    await club.type_move(("gem", "e3"))
    await club.resign(third)
    assert f"{third.name} resigned" in club.last_post().content
    assert club.pings() == [first.name]
    assert "Undo" not in labels(await club.panel(first))


async def test_a_game_is_abandoned_only_when_all_agree_and_a_move_withdraws_the_proposal(club):
    first, second = await club.start_game("Ann", "Bo")

    async def propose():
        await second.click((await second.slash(club.thread, "table abandon")).response, label="Abandon")
        return club.last_post()

    stale = await propose()
    agree = custom_id(stale, "Agree to abandon")
    await club.take_turn()
    assert labels(stale) == ["Play"]
    assert "moved on" in answer(await club.press(first, stale, agree))
    await first.click(proposal := await propose(), label="Agree to abandon")
    assert labels(proposal) == ["Play"]
    assert "no winner" in club.last_post().content
    assert "no winner" in words(club.posts(club.channel)[0])
    assert "not finished a rated game" in answer(await first.slash(club.channel, "stats"))


async def test_manage_threads_ends_a_game(club):
    first, _ = await club.start_game("Ann", "Bo")
    boss = club.person("Boss", admin=True)
    assert "Manage Threads" in answer(await first.slash(club.thread, "table end"))
    question = (await boss.slash(club.thread, "table end")).response
    forged = await club.press(first, club.last_post(), custom_id(question, "End the game"))
    assert "Manage Threads" in answer(forged)
    await boss.click(question, label="End the game")
    assert "Boss ended the game" in club.last_post().content


async def test_a_vote_outlasts_another_player_s_resignation_but_theirs_falls(club):
    # Among five, the second seat moves first.
    (_, late, one, two, three), notice = await overdue(club, "Ann", "Bo", "Cy", "Dee", "Eli")
    await one.click(notice, label="Seat to the computer")
    await club.resign(one)
    assert "counted" in answer(await two.click(notice, label="Seat to the computer"))
    assert (await club.mover()).id == late.id
    assert "decides it" in answer(await three.click(notice, label="Seat to the computer"))


async def test_a_missed_turn_does_not_let_the_other_player_abandon_alone(club):
    (_, other), notice = await overdue(club, "Ann", "Bo")
    await other.click(notice, label="Computer plays this turn")
    await other.click((await other.slash(club.thread, "table abandon")).response, label="Abandon")
    assert (await club.game()).table.status == "running"


async def test_a_covered_turn_stays_covered_after_the_defender_has_answered(club, script):
    def spoils(played):
        steps = played.record.steps
        return [
            n
            for n, step in enumerate(steps[:-1])
            if step.move[0] == "defend" and steps[n + 1].move[0] == "steal"
        ]

    played, next_move = script("dungeon", {}, spoils)
    defence = spoils(played)[0]
    people = await club.start_game("Ann", "Bo", game="dungeon")
    while (await club.game()).table.last < defence:
        await club.type_move(next_move())
    game, attacker = await club.game(), played.record.steps[defence + 1].seat
    async with club.bot.manager.changing(game.table.id) as change:
        change.table.covers[attacker] = game.rules.turn(game.state)
    await club.type_move(next_move())
    assert f"Computer for {people[attacker].name}" in club.last_post().content
    assert (await club.game()).to_act != attacker


async def test_the_history_names_whoever_held_the_seat_at_the_time(club):
    first, second = await club.start_game("Ann", "Bo")
    await club.take_turn()
    await club.resign(first, "Offer to a volunteer")
    await club.take_turn()
    await club.person("Cy").click(club.last_post(), label="Take the open seat")
    await club.take_turn()
    await club.take_turn()
    told = answer(await second.slash(club.thread, "table history")).splitlines()
    movers = [line.split(" moved")[0] for line in told if " moved" in line]
    assert movers[::2] == [f"> **1.** {first.name}", "> **3.** Computer", "> **5.** Cy"]
    await club.resign(second)
    assert "last players" in answer(await first.click(club.last_post(), label="Rematch"))


async def test_a_move_within_the_turn_and_its_undo_do_not_end_lateness(club):
    (late, other), notice = await overdue(club, "Ann", "Bo")
    await club.type_move(("gem", "e3"))
    await late.click(await club.panel(late), label="Undo")
    assert "The win is yours" in answer(await other.click(notice, label="Claim the win"))


async def test_a_late_player_cannot_abandon_alone_because_the_other_once_missed_a_turn(club):
    (first, second), notice = await overdue(club, "Ann", "Bo")
    await second.click(notice, label="Computer plays this turn")
    await club.advance(1201)
    await second.click((await second.slash(club.thread, "table abandon")).response, label="Abandon")
    assert (await club.game()).table.status == "running"
    await first.click(club.last_post(), label="Agree to abandon")
    assert (await club.game()).table.status == "abandoned"


async def test_someone_in_their_quiet_hours_hears_of_an_overdue_turn_when_they_end(club):
    late, awake, asleep = await club.start_game("Ann", "Bo", "Cy", pace="live", absent="wait")
    await asleep.slash(club.channel, "settings", quiet_hours="22:00-02:00", time_zone="UTC")
    await club.advance(1201)
    assert sorted(club.pinged(club.last_post())) == sorted([late.name, awake.name])
    await club.advance(timedelta(hours=2))
    assert club.pinged(club.last_post()) == [asleep.name]
    assert "Computer plays this turn" in labels(club.last_post())
