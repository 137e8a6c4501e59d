"""A server as one player reaches it, with their key."""

from sweeproom.protocol.players import KEY_HEADER
from tests.support.servers import Forwarded, Room

BOARD = ["HMH"]


class Keyed(Forwarded):
    def __init__(self, server, id, key, name="", address=None):
        forwarded = {"X-Forwarded-For": address} if address else {}
        super().__init__(server, **{KEY_HEADER: key}, **forwarded)
        self.id, self.key, self.name = id, key, name

    @property
    def controls(self):
        return self._server.controls

    def on(self, server):
        return Keyed(server, self.id, self.key, self.name)

    async def get(self, path):
        response = await self.http("GET", path)
        assert response.status_code == 200, response.text
        return response.json()

    async def me(self):
        return await self.get("/api/me")

    async def games(self):
        """All of them, page by page."""
        games, before = [], ""
        while before is not None:
            page = await self.get(f"/api/me/games?before={before}")
            games, before = games + page["games"], page["next"]
        return games

    async def join(self, room, token=None, **query):
        return await Room(self, room.id, None).join(token, **query)

    async def refusal(self, room, token=None, **query):
        """How a join ends: the error's code, and the close code."""
        return await (await Room(self, room.id, None).knock(token, **query)).last_words()

    async def win(self):
        """A round of their own."""
        room = await self.room(BOARD)
        for col in (0, 2):
            await room.post("reveal", row=0, col=col)
        return room

    async def link(self, device=None):
        """A further device, which is by default a new one with no player."""
        code = (await self.http("POST", "/api/me/links")).json()["code"]
        reply = await (device or self._server).http(
            "POST", "/api/me/links/redeem", json={"code": code}
        )
        assert reply.status_code == 200, reply.text
        return Keyed(self._server, **reply.json())


async def new_player(server, name=None, address=None):
    headers = {"X-Forwarded-For": address} if address else {}
    reply = await server.http("POST", "/api/players", json={"name": name}, headers=headers)
    assert reply.status_code == 201, reply.text
    return Keyed(server, **reply.json(), address=address)
