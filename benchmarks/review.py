"""The CPU time of a review: of each game, the longest of three at its largest table, every seat judged."""

import asyncio
import os

from bot.workers.processes import Worker
from bot.workers.reviews import review_in
from games import CATALOG
from games.computer.review import Decision
from games.computer.selfplay import play_out


def main() -> None:
    print("| Game | Seats | Turns | Moves | CPU | Costly moves found |\n|---|---|---|---|---|---|")
    for rules in CATALOG.values():
        seats = rules.players[-1]
        games = (play_out(rules, ["easy"] * seats, {}, b"review %d" % number) for number in range(3))
        played = max(games, key=lambda game: len(game.states))
        decisions = [
            Decision(number, step.seat, rules.view(played.states[number], step.seat), step.move)
            for number, step in enumerate(played.record.steps)
            if step.move
        ]
        states = list({rules.turn(state): state for state in played.states}.values())
        before = _cpu()
        opinion = asyncio.run(review_in(Worker(), rules.id, states, decisions))
        seconds = _cpu() - before
        row = rules.title, seats, len(states) - 1, len(decisions), f"{seconds:.1f} s", len(opinion.costly)
        print("|", " | ".join(map(str, row)), "|", flush=True)


def _cpu() -> float:
    """Of this process and its children, once they have ended."""
    return sum(os.times()[:4])


if __name__ == "__main__":
    main()
