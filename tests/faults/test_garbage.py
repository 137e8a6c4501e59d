"""Seeded malformed input: no traceback, no 500 and no change."""

import asyncio
import json
from contextlib import suppress
from random import Random

import pytest
from websockets.frames import Frame, Opcode

from tests.support.raw import UPGRADE, raw, to_the_end

pytestmark = pytest.mark.anyio

MESSAGES = [
    {"type": "reveal", "row": 1, "col": 1, "round": 1, "first": True},
    {"type": "flag", "row": 1, "col": 1, "on": True},
    {"type": "chord", "row": 1, "col": 1, "marks": [[0, 0]]},
    {"type": "restart", "settings": {"rows": 9, "cols": 9, "mines": 9}},
    {"type": "restart", "settings": {"board": [["M", "H"], ["H", "H"]], "start": [1, 1]}},
    {"type": "cursor", "row": 1, "col": 1},
]
# Wrong wherever they are put.
POISON = [-1.5, 1e300, {"a": []}, [[[{}]]], "\0\x1b💥" * 400, [None], -(10**40)]


def poisoned(random, value):
    if not isinstance(value, dict | list) or random.random() < 0.15:
        return random.choice(POISON[:-1] if isinstance(value, bool) else POISON)
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy = value.copy()
    copy[key] = poisoned(random, value[key])
    return copy


def malformed(random, valid):
    text = json.dumps(valid).encode()
    cut = random.randrange(1, len(text))
    return random.choice(
        [
            json.dumps(poisoned(random, valid)).encode(),
            json.dumps(poisoned(random, valid)).encode(),
            json.dumps({**valid, random.choice(["", "Row", "__class__", "\ud800"]): 0}).encode(),
            text[:cut],
            text[:cut] + random.choice([b"\0", b"\xff", b'"']) + text[cut:],
            text + text,
            b"[" * random.randrange(1, 5000),
            b"?" + random.randbytes(random.randrange(100)),
        ]
    )


@pytest.mark.parametrize("seed", range(2))
async def test_malformed_messages(serve, seed):
    random, room = Random(seed), await serve(no_rate_limits=True).room()
    ada = await room.join()
    before = await room.look()
    for _ in range(1500):
        frame = malformed(random, random.choice(MESSAGES))
        is_text = random.random() < 0.95
        await ada.socket.send(frame, text=is_text)
        assert (await ada.next())["type"] == "error", frame
        if is_text and frame.decode(errors="ignore").encode() != frame:
            assert await ada.last_words() == ("bad_message", 1007)
            ada = await room.join(ada.token)
    assert await room.look() == before


async def test_malformed_bodies(serve):
    random, server = Random(3), serve(no_rate_limits=True)
    room = await server.room()
    before = await room.look()
    for _ in range(400):
        message = random.choice(MESSAGES)
        path = f"/api/rooms/{room.id}/moves"
        if "settings" in message and random.random() < 0.7:
            path, message = "/api/rooms", message["settings"]
        body = malformed(random, message)
        response = await server.http("POST", path, content=body)
        assert (response.status_code // 100, response.json()["type"]) == (4, "error"), body
    assert await room.look() == before


async def test_malformed_frames_and_handshakes(serve):
    random, server = Random(4), serve(no_rate_limits=True, silence_seconds=0.5, request_seconds=0.5)
    room = await server.room()

    async def attempt():
        handshake = bytearray(UPGRADE % f"{room.id}?watch=1&name=%ff".encode())
        frames = bytearray()
        for _ in range(random.randrange(1, 5)):
            frame = Frame(Opcode.TEXT, random.randbytes(random.choice([0, 2, 125, 200, 20_000])))
            frames += frame.serialize(mask=random.random() < 0.9)
            frames[-len(frames) if random.random() < 0.5 else -1] = random.choice(
                [0x00, 0x01, 0x80, 0x82, 0x83, 0x88, 0x89, 0x8A, 0x09, 0xC1]
            )
        if random.random() < 0.4:
            handshake[random.randrange(len(handshake))] = random.randrange(256)
        async with raw(server, handshake) as (reader, writer):
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                assert not (await reader.readuntil(b"\r\n")).startswith(b"HTTP/1.1 5")
                writer.write(frames)
                await to_the_end(reader)

    before = await room.mirror()
    await asyncio.gather(*(attempt() for _ in range(300)))
    assert await room.mirror() == before
