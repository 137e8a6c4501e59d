"""Both specs are valid, complete, and true of real traffic."""

import json
import re
from functools import reduce
from operator import getitem
from typing import get_args

import pytest
from jsonschema import Draft7Validator, Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from sweeproom import create_app
from sweeproom.specs.names import REPLIES, REQUESTS, UNIONS, name_of
from sweeproom.specs.schemas import schemas_for
from tests.support.boards import ROOT

pytestmark = pytest.mark.anyio

ASYNCAPI = ROOT / "tests/node_modules/@asyncapi/specs/schemas/3.0.0-without-$id.json"
ADMIN = "an-admin-token-for-these-tests-only"
MESSAGES = [
    {"type": "flag", "row": 0, "col": 0, "on": False, "id": 1},
    {"type": "reveal", "row": 500, "col": 500, "round": 1, "first": True, "id": "a"},
    {"type": "chord", "row": 500, "col": 500, "marks": []},
    {"type": "chat", "text": "hello"},
    {"type": "point", "row": 1, "col": 1},
    {"type": "rename", "name": "Ada"},
    {"type": "kick", "player": "p9"},
    {"type": "unban"},
    {"type": "mute", "player": "p1", "on": False},
    {"type": "host", "player": "p1"},
    {"type": "role", "role": "player"},
    {"type": "ask"},
    {"type": "rules", "strict": True, "slow": 0.5},
    {"type": "lock", "on": False},
    {"type": "lock"},
    {"type": "restart", "settings": {"board": ["HM", "HH"], "start": [1, 1], "lives": None}},
    {"type": "hint"},
    {"type": "restart", "settings": {"preset": "beginner", "mode": "race", "teams": 2}},
    {"type": "restart", "settings": {"cutoff": 60, "series": {"races": None, "pause": 5}}},
    {"type": "team", "team": "t2"},
    {"type": "ready", "on": True},
    {"type": "start"},
    {"type": "finish", "round": 4},
    {"type": "follow", "team": None},
    {"type": "board"},
    {"type": "ping"},
    {"type": "cursor", "row": 1, "col": 1},
]


async def fetch(server, name):
    return (await server.http("GET", f"/{name}.json")).json()


def check(validator, spec, schema, value):
    validator({**schema, "components": spec["components"]}).validate(value)


def followed(spec, value):
    while "$ref" in value:
        value = reduce(getitem, value["$ref"].split("/")[1:], spec)
    return value


def payloads(spec, operation):
    """The schema of each of its messages, by `type`."""
    messages = (followed(spec, each) for each in spec["operations"][operation]["messages"])
    schemas = (followed(spec, message["payload"]) for message in messages)
    return {schema["properties"]["type"]["const"]: schema for schema in schemas}


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from objects_in(part)


@pytest.mark.parametrize("name", ["openapi", "asyncapi"])
async def test_each_schema_has_a_name_of_its_own_and_no_default(serve, name):
    spec = await fetch(serve(), name)
    schemas, messages = spec["components"]["schemas"], spec["components"].get("messages", {})
    names = [each.lower() for each in (*schemas, *spec.get("channels", ()))]
    assert len(set(names)) == len(names)
    assert [schema["title"] for schema in schemas.values()] == list(schemas)
    assert [message["name"] for message in messages.values()] == list(messages)
    inner = [each for schema in schemas.values() for each in list(objects_in(schema))[1:]]
    assert [each for each in inner if each.keys() & {"enum", "properties", "default"}] == []
    assert all(followed(spec, each) for each in objects_in(spec) if "$ref" in each)


def test_no_two_structs_share_a_schema():
    messages = {struct for union in UNIONS for struct in get_args(union)}
    owners = {}
    for root in {*messages, *REQUESTS, *REPLIES}:
        for name, schema in schemas_for(root).items():
            assert owners.setdefault(name, schema) == schema
    assert len(set(map(name_of, messages))) == len(messages)


async def test_openapi_is_valid_and_lists_every_route(serve):
    spec = await fetch(serve(), "openapi")
    OpenAPIV31SpecValidator(spec).validate()
    routes = {route.path for route in create_app(store="memory://").routes}
    assert set(spec["paths"]) == {r for r in routes if re.match("/api/|/metrics|.*z$", r)}


async def test_openapi_has_every_method_of_each_route(serve):
    paths = (await fetch(serve(), "openapi"))["paths"]
    routes = [route for route in create_app(store="memory://").routes if route.path in paths]
    assert {(path, method.upper()) for path in paths for method in paths[path]} == {
        (route.path, method) for route in routes for method in route.methods - {"HEAD"}
    }


async def test_asyncapi_is_valid(serve):
    if not ASYNCAPI.exists():
        pytest.skip("Install Node.js and npm, so that scripts/test can fetch AsyncAPI's schema.")
    spec = await fetch(serve(), "asyncapi")
    validator = Draft7Validator(json.loads(ASYNCAPI.read_text()))
    validator.validate(spec)
    assert not validator.is_valid({**spec, "channels": {"room": {"adress": "/"}}})


async def test_http_traffic_matches_openapi(server):
    spec = await fetch(server, "openapi")
    assert spec["servers"] == [{"url": server.url}]

    async def call(method, path, body=None, **where):
        operation = spec["paths"][path][method]
        if isinstance(body, dict):
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            check(Draft202012Validator, spec, schema, body)
            body = json.dumps(body)
        response = await server.http(method, path.format(**where), content=body)
        answer = operation["responses"].get(str(response.status_code))
        content = (answer or operation["responses"]["default"])["content"]
        check(Draft202012Validator, spec, content["application/json"]["schema"], response.json())
        return response.json()

    room = (await call("post", "/api/rooms", {"rows": 600, "cols": 600, "mines": 300_000}))["id"]
    for message in MESSAGES:
        await call("post", "/api/rooms/{room}/moves", message, room=room)
    await call("get", "/api/rooms/{room}", room=room)
    assert (await call("get", "/api/rooms/{room}/rounds", room=room))["rounds"]
    assert "bbbv" in await call("get", "/api/rooms/{room}/rounds/{n}", room=room, n=1)
    assert "moves" in await call("get", "/api/rooms/{room}/rounds/{n}/moves", room=room, n=1)
    assert "code" in await call("get", "/api/rooms/{room}/rounds/{n}", room=room, n=9)
    assert "code" in await call("get", "/api/rooms/{room}/players/{seat}/ban", room=room, seat="p1")
    series = (await call("post", "/api/rooms", {"mode": "race", "series": {"final": 2}}))["id"]
    assert "results" in await call("get", "/api/rooms/{room}/series", room=series)
    await call("get", "/api/rooms/{room}", room=series)
    world = (await call("post", "/api/worlds", {"density": 0.2}))["id"]
    for part in ("", "/cells", "/map"):
        await call("get", "/api/worlds/{world}" + part, world=world)
    await call("post", "/api/boards", "3x2:0,1,u44")
    await call("get", "/readyz")


async def test_the_operators_routes_match_openapi(serve):
    server = serve(admin_token=ADMIN, create_password="open sesame")
    spec = await fetch(server, "openapi")
    await server.http("POST", "/api/rooms", ADMIN, json={"id": "room"})
    for method, path, body in [
        ("post", "/api/password", {"password": "open sesame"}),
        ("post", "/api/admin/notice", {"text": "Back soon."}),
        ("get", "/api/admin/rooms", None),
        ("get", "/api/admin/status", None),
        ("get", "/api/rooms/{room}/players/{seat}/ban", None),
        ("delete", "/api/admin/rooms/{room}", None),
    ]:
        response = await server.http(method, path.format(room="room", seat="p1"), ADMIN, json=body)
        content = spec["paths"][path][method]["responses"][str(response.status_code)]["content"]
        assert bool(content) == bool(response.content)
        for media in content.values():
            check(Draft202012Validator, spec, media["schema"], response.json())


async def test_a_players_routes_match_openapi(serve):
    server = serve(admin_token=ADMIN)
    spec = await fetch(server, "openapi")
    header, headers = spec["components"]["securitySchemes"]["player"]["name"], {}

    async def call(method, path, body=None, **where):
        operation = spec["paths"][path][method]
        if body:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            check(Draft202012Validator, spec, schema, body)
        token = ADMIN if "admin" in path else None
        response = await server.http(method, path.format(**where), token, headers, json=body)
        content = operation["responses"][str(response.status_code)]["content"]
        kind = response.headers.get("content-type", "").partition(";")[0]
        assert list(content) == [kind] * bool(response.content)
        if kind != "application/json":
            return response.text
        check(Draft202012Validator, spec, content[kind]["schema"], response.json())
        return response.json()

    headers[header] = (await call("post", "/api/players", {"name": "Ada"}))["key"]
    ada = await call("post", "/api/players")
    daily = await call("post", "/api/rooms", {"daily": True, "date": "2026-01-01"})
    await call("get", "/api/rooms/{room}/tries", room=daily["id"])
    await call("get", "/api/daily")
    room = (await call("post", "/api/rooms", {"board": ["HM", "HH"]}))["id"]
    await call("post", "/api/rooms/{room}/moves", {"type": "reveal", "row": 0, "col": 1}, room=room)
    assert (await call("get", "/api/me/games"))["games"]
    await call("get", "/api/me/games.csv")
    await call("patch", "/api/me", {"prefs": {"sound": False}})
    await call("post", "/api/me/records", {"bests": {"expert": {"helped": {"time": 99_000}}}})
    assert (await call("get", "/api/me"))["bests"]

    code = (await call("post", "/api/me/links"))["code"]
    headers.clear()
    headers[header] = (await call("post", "/api/me/links/redeem", {"code": code}))["key"]
    first, _ = (await call("get", "/api/me/devices"))["devices"]
    await call("delete", "/api/me/devices/{device}", device=first["id"])
    key = headers.pop(header)
    ban = await call("post", "/api/admin/bans", {"player": ada["id"]})
    assert (await call("get", "/api/admin/bans"))["bans"] == [ban]
    await call("delete", "/api/admin/bans/{ban}", ban=ban["id"])
    headers[header] = key
    await call("delete", "/api/me")


async def test_every_example_works_each_time_that_it_is_tried(serve):
    server = serve(no_rate_limits=True)
    paths = (await fetch(server, "openapi"))["paths"]

    async def twice(method, path, **body):
        for _ in range(2):
            response = await server.http(method, path, **body)
            assert response.is_success, (path, body, response.text)
        return response

    def examples(path):
        content = paths[path]["post"]["requestBody"]["content"]["application/json"]
        return [example["value"] for example in content["examples"].values()]

    daily = (await twice("POST", "/api/rooms", json={"daily": True})).json()["id"]
    series = (await twice("POST", "/api/rooms", json={"mode": "race", "series": {}})).json()["id"]
    rooms = {"tries": daily, "series": series, "series.csv": series}
    for settings in examples("/api/worlds"):
        world = (await twice("POST", "/api/worlds", json=settings)).json()["id"]
        for move in examples("/api/worlds/{world}/moves"):
            await twice("POST", f"/api/worlds/{world}/moves", json=move)
    for settings in examples("/api/rooms"):
        room = (await twice("POST", "/api/rooms", json=settings)).json()["id"]
        for move in examples("/api/rooms/{room}/moves"):
            await twice("POST", f"/api/rooms/{room}/moves", json=move)
        # Those with a `security` of their own need a token.
        for path in (p for p in paths if "get" in paths[p] and "security" not in paths[p]["get"]):
            parameters = paths[path]["get"].get("parameters", [])
            defaults = {each["name"]: each["schema"].get("default") for each in parameters}
            ids = {"room": rooms.get(path.rpartition("/")[2], room), "world": world}
            await twice("GET", path.format_map(defaults | ids))
    file = paths["/api/boards"]["post"]["requestBody"]["content"]["text/plain"]["example"]
    await twice("POST", "/api/boards", content=file)


async def test_socket_traffic_matches_asyncapi(serve):
    server = serve(admin_token=ADMIN)
    spec = await fetch(server, "asyncapi")

    heard, told = payloads(spec, "hear"), payloads(spec, "tell")
    host = await (await server.room(rows=1000, cols=1000, mines=20, seed=1)).host(cursors=1)
    unlucky = await (await server.room(rows=2, cols=5, mines=1, no_guess=True)).host()
    await unlucky.send("reveal", row=0, col=0)
    await unlucky.expect("laying")
    await server.http("POST", "/api/admin/notice", ADMIN, json={"text": "Back soon."})
    await host.expect("notice")
    for message in [*MESSAGES, {"type": "leave"}]:
        check(Draft7Validator, spec, heard[message["type"]], message)
        if message["type"] == "leave":
            await host.expect("cursors")
        await host.send(**message)
        if message["type"] == "hint":
            await host.expect("hint")
    await host.last_words()

    received = [json.loads(frame) for frame in host.frames + unlucky.frames]
    for message in received:
        check(Draft7Validator, spec, told[message["type"]], message)
    assert {message["type"] for message in MESSAGES} | {"leave"} == set(heard)
    assert {message["type"] for message in received} == set(told)
    wrong = {"type": "cells", "cells": [[0, "H"]]}
    assert not Draft7Validator({**told["cells"], "components": spec["components"]}).is_valid(wrong)


async def test_a_worlds_traffic_matches_asyncapi(serve):
    server = serve()
    spec = await fetch(server, "asyncapi")
    heard, told = payloads(spec, "hearWorld"), payloads(spec, "tellWorld")
    world = (await server.http("POST", "/api/worlds", json={"seed": 1})).json()["id"]
    socket = (await server.connect(f"worlds/{world}")).socket
    seen = set()

    async def ask(type, **fields):
        check(Draft7Validator, spec, heard[type], message := {"type": type, "id": 1, **fields})
        await socket.send(json.dumps(message))
        while True:
            reply = json.loads(await socket.recv())
            check(Draft7Validator, spec, told[reply["type"]], reply)
            seen.add(reply["type"])
            if "id" in reply:
                return reply

    await ask("view", row=0, col=0, rows=16, cols=16)
    await ask("hint", near=[8, 8])
    spawn = await ask("spawn")
    for _ in range(2):
        await ask("reveal", row=spawn["row"], col=spawn["col"])
    assert seen >= {"welcome", "view", "hint", "spawn", "update", "ack"}
