"""`--quick`: the rules, the formats, the solver and the engine, with rooms on one store."""

from pathlib import Path

TESTS = Path(__file__).parents[1]
CORE = {"engine", "formats", "protocol", "rules", "rooms", "seats", "solver"}
AT_THE_TOP = {"test_classic.py", "test_imports.py"}
OTHER_PROGRAMS = {"process", "cluster", "shared_redis"}  # the fixtures that start them
OTHER_STORES = {"sqlite", "redis", "mounted"}  # as parameters


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Only the core, on the memory store.")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("--quick") and collection_path.parent == TESTS:
        return collection_path.name not in CORE | AT_THE_TOP or None
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)


def is_quick(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return (
        OTHER_STORES.isdisjoint(value for value in parameters.values() if isinstance(value, str))
        and OTHER_PROGRAMS.isdisjoint(item.fixturenames)
        and not item.get_closest_marker("slow")
    )
