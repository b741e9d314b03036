"""500 presses at once, each at its own table, while `hard` is thinking at 20 others.

Half open the panel, which needs a picture, and half type a move that ends a turn, which needs a commit and a
post. Times are on the wall clock, from the moment of the first press, so they need a quiet machine. An
interaction is kept alive past Discord's deadline, so that a miss can be measured.
"""

import asyncio
import time
from itertools import cycle, islice
from statistics import median

import click

from benchmarks.rig.metered_discord import MeteredDiscord, open_simulator
from benchmarks.rig.party import Party, parties_of_two, seat
from benchmarks.rig.report import Figure, at_most, report
from bot.chat.messages.ids import Action
from bot.model.shards import SOLE
from bot.store import searches
from bot.tables.game import Game
from games.catalog import OURS

_DEADLINE = 3


async def _open_panel(party: Party, game: Game) -> bool:
    """Whether the panel came, with its picture."""
    panel = await party.press(game.user_to_act, Action.PLAY)
    return bool(panel and panel.attachments)


async def _end_turn(party: Party, game: Game) -> bool:
    """Whether the move was confirmed."""
    return await party.type_move(game, party.choose(game)) is not None


async def _wake_the_computer(party: Party) -> None:
    while (game := await party.look()).table.is_open and not game.table.computer_due:
        await party.type_move(game, party.choose(game))


async def _press_at_once(simulator: MeteredDiscord, crowd: list[Party], games: list[Game]) -> list[Figure]:
    # Every other round of the games, so that each game gets both kinds of press.
    typists = {party for number, party in enumerate(crowd) if number // len(OURS) % 2}
    places = list(zip(crowd, games, strict=True))
    simulator.arrivals.clear()
    simulator.posts_in.clear()
    thinking = [len(await searches.for_the_computer(simulator.reader, SOLE))]

    began = time.perf_counter()
    presses = asyncio.gather(*((_end_turn if p in typists else _open_panel)(p, game) for p, game in places))
    await simulator.until(
        lambda: len({a.path for a in simulator.arrivals if a.is_acknowledgement}) >= len(crowd)
    )
    waits = [arrival.at - began for arrival in simulator.arrivals if arrival.is_acknowledgement]
    thinking.append(len(await searches.for_the_computer(simulator.reader, SOLE)))
    answered = await presses
    last_answer = time.perf_counter() - began
    await simulator.until_done(posts_only=True)

    lost = 0
    for (party, game), was_answered in zip(places, answered, strict=True):
        moves, due = (await party.look()).table.last - game.table.last, int(party in typists)
        lost += not (was_answered and moves == simulator.posts_in[party.thread.id] == due)
    return [
        Figure("Tables waiting for `hard`, at the first press", str(thinking[0])),
        Figure("Tables waiting for `hard`, at the last acknowledgement", str(thinking[1])),
        Figure("Median acknowledgement", f"{median(waits):.2f} s"),
        at_most("Last acknowledgement", max(waits), _DEADLINE, "s"),
        Figure("Last answer", f"{last_answer:.1f} s"),
        at_most("Presses without their answer, move or post", lost, 0, digits=0),
    ]


async def _burst(presses: int, thinking: int) -> list[Figure]:
    async with open_simulator() as simulator:
        crowd = parties_of_two(simulator, presses)
        kinds = enumerate(islice(cycle(OURS), thinking), presses)
        challengers = [Party(simulator, number, game, 1, ["hard"] * 3) for number, game in kinds]
        await seat(simulator, crowd)
        await seat(simulator, challengers, turns=[4])
        async with simulator.running():
            await simulator.until_done()
            games = [await party.look() for party in crowd]
            await asyncio.gather(*map(_wake_the_computer, challengers))
            return await _press_at_once(simulator, crowd, games)


@click.command(help=__doc__)
@click.option("--presses", default=500, show_default=True)
@click.option("--thinking", default=20, show_default=True, help="The tables at which `hard` plays.")
def main(presses: int, thinking: int) -> None:
    report(f"A burst of {presses} presses", asyncio.run(_burst(presses, thinking)))


if __name__ == "__main__":
    main()
