"""Imports point one way."""

import ast
from pathlib import Path

import sweeproom

PACKAGE = Path(sweeproom.__file__).parent

# A part may import only from the lines below its own.
LAYERS = """
    __main__
    cli testing gym
    serve
    web terminal bots sync game mcp
    wording
    modes.boards modes.endless specs sdk
    modes.results
    modes.bots modes.daily errors events
    modes.race
    modes.coop
    modes.rounds
    modes
    rooms
    players
    engine
    limits workers
    store protocol formats solver classic
    options metrics places rules.endless
    rules clock
    refusal
    version identity plurals phrases
"""
# All that the engine rests on, however indirectly. None of it knows of a board.
UNDER_THE_ENGINE = {
    "limits.memory",
    "metrics",
    "protocol.bundle",
    "protocol.codes",
    "phrases",
    "refusal",
    "store.interface",
    "clock",
    "workers.thread",
}


def name_of(path):
    return ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__")


PATHS = {name_of(path): path for path in PACKAGE.rglob("*.py") if name_of(path) != "__init__"}


def names_imported_by(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from names


def imported_by(path):
    for name in names_imported_by(path):
        if (own := name.removeprefix("sweeproom.")) != name:
            yield own if own in PATHS else own.rpartition(".")[0]


IMPORTS = {name: set(imported_by(path)) - {""} for name, path in PATHS.items()}
DEPTH = {part: depth for depth, line in enumerate(LAYERS.splitlines()) for part in line.split()}


def part_of(module):
    return max((part for part in DEPTH if f"{module}.".startswith(f"{part}.")), key=len)


def test_each_part_imports_only_from_those_below_it():
    wrong = [
        f"{module} imports {other}"
        for module, others in IMPORTS.items()
        for other in others
        if part_of(module) != part_of(other) and DEPTH[part_of(module)] >= DEPTH[part_of(other)]
    ]
    assert wrong == []


def test_the_engine_knows_nothing_of_minesweeper():
    engine = {module for module in IMPORTS if module.split(".")[0] == "engine"}
    allowed = engine | UNDER_THE_ENGINE
    assert {other for module in allowed for other in IMPORTS[module]} - allowed == set()


def test_only_serve_imports_uvicorn():
    users = {
        module.split(".")[0]
        for module, path in PATHS.items()
        for name in names_imported_by(path)
        if name.split(".")[0] in ("uvicorn", "httptools", "uvloop")
    }
    assert users == {"serve"}


def test_the_client_needs_nothing_of_the_server():
    client = {"sdk", "bots", "terminal", "mcp", "wording", "sync", "events", "errors"}
    used = {o for m in IMPORTS if m.split(".")[0] in client for o in IMPORTS[m]}
    assert not {o.split(".")[0] for o in used} & {"rooms", "modes", "engine", "store", "limits"}


def test_a_room_knows_no_mode_and_no_board():
    used = {other.split(".")[0] for m in IMPORTS if m.startswith("rooms") for other in IMPORTS[m]}
    assert used & {"modes", "rules", "solver", "formats"} == set()
