"""Long histories, written straight into a running server's store."""

import asyncio
import random
from datetime import UTC, datetime

from sweeproom import clock
from sweeproom.players.profile import Achieved
from sweeproom.protocol.players import Best, Game
from sweeproom.rules.board.setup import PRESETS

DAY = 86_400_000


def games(count, days=365, seed=1, until=None):
    """Made-up games, spread evenly over so many days, oldest first."""
    rng, until = random.Random(seed), until or clock.now()
    for number in range(count):
        ended_at = until - (count - number) * days * DAY // count
        mode = rng.choice(["coop", "race", "daily"])
        preset = "intermediate" if mode == "daily" else rng.choice(list(PRESETS))
        rows, cols, mines = PRESETS[preset]
        won, others = rng.random() < 0.7, ("Bo", "Cy")[: rng.randrange(3)]
        date = datetime.fromtimestamp(ended_at / 1000, UTC).date().isoformat()
        yield Game(
            id=f"{ended_at:012x}{rng.getrandbits(64):016x}",
            room=f"room-{number % 40}",
            round=number + 1,
            mode=mode,
            preset=preset,
            rows=rows,
            cols=cols,
            mines=mines,
            status="won" if won else "lost",
            ended_at=ended_at,
            time=round(mines * rng.uniform(2000, 4000) * (1.5 - number / count / 2))
            if won
            else None,
            rank=None if mode == "coop" else 1,
            opened=rng.randrange(rows * cols - mines),
            flags=rng.randrange(mines),
            wrong_flags=0,
            mines_hit=int(not won),
            hints=0,
            moves=rng.randrange(1, 200),
            players=1 + len(others),
            others=others,
            daily=date if mode == "daily" else None,
        )


async def fill(server, player, some):
    """Give these games to the player with this id, on a server that runs in this process."""

    async def add(batch):
        won, bests = [game for game in batch if game.time], {}
        for game in sorted(won, key=lambda game: -game.time):
            if not game.daily:
                best = Best(game.time, game.ended_at, ("others",) if game.others else (), game.id)
                bests.setdefault(game.preset, {})["helped" if game.others else "unaided"] = best
        achieved = Achieved(bests, [game.daily for game in won if game.daily])
        await server.context.services.players.add_games(player, batch, achieved)

    some = list(some)
    for start in range(0, len(some), 200):
        adding = asyncio.run_coroutine_threadsafe(add(some[start : start + 200]), server.loop)
        await asyncio.wrap_future(adding)
