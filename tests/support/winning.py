"""Clearing a board that needs no guess, by what a player sees of it."""

from sweeproom.solver import Solver


async def clear_board(room, token):
    """Dig every safe cell as this seat, from an opening that is already made."""
    while True:
        view = (await room.server.http("GET", f"/api/rooms/{room.id}", token)).json()
        if view["status"] != "playing":
            return view
        safe = Solver(view["board"], view["mines"]).certain().safe
        assert safe, view["board"]
        for row, col in safe:
            await room.post("reveal", token, row=row, col=col)
