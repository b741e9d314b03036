"""The bot's resident memory, with its workers', after 50,000 turns against that after a fifth of them.

Tables of all four games, of two to four seats and some with a computer, are played as fast as the bot
answers, and each finished game is followed by a new one from a lobby. Moves are typed, and one turn in ten
begins with a press of Play. Only people's turns count.
"""

import asyncio

import click

from benchmarks.rig.metered_discord import open_simulator
from benchmarks.rig.party import Party, mixed_parties, seat, take_turns
from benchmarks.rig.report import Figure, at_most, report
from benchmarks.rig.usage import megabytes_of_each, megabytes_taken
from bot.chat.messages.ids import Action

_TABLES = 20
_READINGS = 10


async def _take_turn(party: Party) -> None:
    game = await party.ready()
    if game.table.last % 10 == 0:
        await party.press(game.user_to_act, Action.PLAY)
    await party.take_turn()


async def _measure(turns: int) -> list[Figure]:
    stretch, readings = turns // _READINGS, []
    async with open_simulator() as simulator:
        parties = mixed_parties(simulator, _TABLES)
        await seat(simulator, parties)
        async with simulator.running() as bot:
            for number in range(1, _READINGS + 1):
                await take_turns(parties, stretch, _take_turn)
                readings.append(megabytes_of_each(bot))
                each = " + ".join(f"{megabytes:.1f}" for megabytes in readings[-1])
                click.echo(f"{number * stretch:,} turns: {each} = {sum(readings[-1]):.1f} MB", err=True)
            taken = megabytes_taken(bot)
        games = len(simulator.channel.threads)
    early, late = readings[_READINGS // 5 - 1], readings[-1]
    return [
        Figure("Games played", str(games)),
        Figure(f"In all, after {_READINGS // 5 * stretch:,} turns", f"{sum(early):.1f} MB"),
        at_most(f"In all, after {_READINGS * stretch:,} turns", sum(late), 400, "MB", digits=1),
        Figure("The same, with shared pages counted once", f"{taken:.1f} MB"),
        at_most("The main process", late[0], 200, "MB", digits=1),
        at_most("Ratio", sum(late) / sum(early), 1.05, digits=3),
    ]


@click.command(help=__doc__)
@click.option("--turns", type=click.IntRange(_READINGS), default=50_000, show_default=True)
def main(turns: int) -> None:
    report("The bot's memory", asyncio.run(_measure(turns)))


if __name__ == "__main__":
    main()
