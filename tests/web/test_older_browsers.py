"""The style sheets have fallbacks for the oldest browsers that docs/playing.md names."""

import re

import pytest

from tests.support.boards import ROOT

SHEETS = sorted((ROOT / "client").glob("*/*.css"))  # not Swagger UI's, which lies deeper
# Chrome has had these units since 108, and color-mix() since 111.
NEWER = re.compile(r"\d[dls]v(?:[bhiw]|min|max)\b|color-mix\(")


def without_fallback(css):
    css = re.sub(r"/\*.*?\*/|^@supports .*?^}", "", css, flags=re.S | re.M)
    for rule in re.findall(r"{([^{}]*)}", css):
        plain = set()
        for name, value in re.findall(r"([\w-]+)\s*:\s*([^;]*)", rule):
            if not NEWER.search(value):
                plain.add(name)
            # With a variable, the browser finds the fault only after it has dropped the fallback.
            elif name not in plain or "var(" in value or name.startswith("--"):
                yield name


@pytest.mark.parametrize(
    ("rule", "faults"),
    [
        ("height: 100vh; height: 100dvh", []),
        ("height: 100dvh; height: 100vh", ["height"]),
        ("height: 1px; max-height: min(9px, 5svh)", ["max-height"]),
        ("color: red; color: color-mix(in srgb, var(--ink), red)", ["color"]),
    ],
)
def test_a_fallback_counts_only_where_a_browser_would_use_it(rule, faults):
    assert list(without_fallback(f"@media print {{ a {{ {rule} }} }}")) == faults


def test_each_newer_unit_or_colour_has_a_fallback():
    assert ROOT / "client/room/room.css" in SHEETS
    faults = [(sheet, name) for sheet in SHEETS for name in without_fallback(sheet.read_text())]
    assert faults == []
