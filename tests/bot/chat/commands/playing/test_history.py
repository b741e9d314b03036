"""A slow game with everything that befalls one."""

from collections import Counter
from datetime import timedelta

from openskill.models import BradleyTerryFull

from bot.store import people
from tests.bot.club import answer


async def test_a_holiday_a_departure_and_two_days_down_still_give_a_rated_finish_with_no_surplus_ping(club):
    players = traveller, leaver, *stayers = await club.start_game("Ann", "Bo", "Cy", "Dee", game="tristar")
    due = Counter()

    async def turn():
        due[(await club.mover()).name] += 1
        await club.advance(timedelta(hours=3))
        await club.take_turn()

    for _ in range(3):
        await turn()
    await traveller.slash(club.channel, "away", until="10 days")
    await turn()
    await club.advance(timedelta(days=4))
    await club.restart()
    await club.advance(timedelta(days=6))
    assert "welcome back" in club.last_post().content
    await turn()

    due[leaver.name] += 2  # For the turn, and for the loss of the seat.
    club.leave(leaver)
    await club.advance(timedelta(hours=21))
    notice = club.last_post()
    due.update(person.name for person in (traveller, *stayers))
    await stayers[0].click(notice, label="Seat to the computer")
    await club.restart()
    await stayers[1].click(notice, label="Seat to the computer")

    await club.advance(timedelta(hours=10))
    await club.restart(downtime=timedelta(days=2))
    while (await club.game()).to_act is not None:
        last_mover = await club.mover()
        await turn()

    game = await club.game()
    due.update(person.name for person in (traveller, *stayers) if person.id != last_mover.id)
    assert Counter(club.pings()) == due

    places = list(game.rules.ranks(game.state))
    places[1] = 5
    model = BradleyTerryFull()
    expected = model.rate([[model.rating()] for _ in players], ranks=places)
    stored = {r.user: r for r in await people.ratings_at(club.bot.manager.reader, club.guild.id, "tristar")}
    assert [(stored[p.id].mu, stored[p.id].sigma) for p in players] == [(r.mu, r.sigma) for [r] in expected]
    assert f"**4.** {leaver.name}" in answer(
        await traveller.slash(club.channel, "leaderboard", game="tristar")
    )
