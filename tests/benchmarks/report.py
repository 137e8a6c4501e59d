"""Printing a comparison. `results` has, for each server, the figures of each of its runs."""

from statistics import median

FIGURES = {
    "rate": ("moves/s", ",.0f"),
    "cpu": ("µs CPU/move", ",.0f"),
    "p50": ("ms p50", ".2f"),
    "p99": ("ms p99", ".2f"),
    "memory": ("KB each", ".1f"),
}
CHECKS = {
    "server": "server {:.0%} busy",
    "load": "generator {:.0%} busy",
    "late": "sends {:.2f} ms late at p99",
}
MOST_BUSY, MOST_WAITING, MOST_LATE = 0.85, 0.05, 0.25


def line(run):
    figures = [f"{run[key]:{form}} {unit}" for key, (unit, form) in FIGURES.items() if key in run]
    return f"  {', '.join(figures)}   {_checks([run])}"


def details(title, results, reference):
    print(f"\n{title}: median (least–most), and the ratio to {reference.name}")
    for number, key in enumerate(key for key in FIGURES if key in results[reference][0]):
        unit, form = FIGURES[key]
        print(f"  {unit}")
        for kind, runs in results.items():
            figure = _spread([run[key] for run in runs], form)
            ratio = _spread(_ratios(runs, results[reference], key), ".2f", "×")
            checks = "" if number else _checks(runs)
            print(f"    {kind.name:12}{figure:26}{ratio:22}{checks}".rstrip())


def summary(tables, reference):
    """One table, in Markdown."""
    columns = {}
    for name, results in tables.items():
        keys = [key for key in FIGURES if key in results[reference][0]]
        for key in ["rate"] if "rate" in keys else keys:
            cells = {kind: _cell(runs, results[reference], key) for kind, runs in results.items()}
            columns[f"{name}, {FIGURES[key][0]}"] = cells
    rows = [[kind.name, *(cells[kind] for cells in columns.values())] for kind in results]
    rows.insert(0, ["Server", *columns])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    print(
        f"\nMedian ± half the range (ratio to {reference.name}). A ! marks a doubt, given above.\n"
    )
    for row in rows:
        print(f"| {' | '.join(map(str.ljust, row, widths))} |")


def _cell(runs, references, key):
    values = [run[key] for run in runs]
    middle, ratios = median(values), _ratios(runs, references, key)
    spread = f" ±{(max(values) - min(values)) / 2 / middle:.0%}" if middle > 0 else ""
    ratio = f" ({median(ratios):.2f}×)" if ratios else ""
    return f"{middle:{FIGURES[key][1]}}{spread}{ratio}{' !' if _doubts(runs) else ''}"


def _ratios(runs, references, key):
    pairs = zip(runs, references, strict=True)
    return [ours[key] / theirs[key] for ours, theirs in pairs if theirs[key] > 0]


def _spread(values, form, sign=""):
    if not values:
        return ""
    return f"{median(values):{form}}{sign} ({min(values):{form}}–{max(values):{form}})"


def _medians(runs):
    return {key: median(run[key] for run in runs) for key in runs[0]}


def _checks(runs):
    usual = _medians(runs)
    checks = [text.format(usual[key]) for key, text in CHECKS.items() if key in usual]
    return " ! ".join([", ".join(checks), *_doubts(runs)])


def _doubts(runs):
    """Signs that a figure is not the server's own."""
    usual = _medians(runs)
    signs = {
        "the generator may be the limit": usual.get("load", 0) > MOST_BUSY,
        "the generator adds to p99": usual.get("late", 0) > MOST_LATE * usual.get("p99", 0),
        "the machine is busy": usual.get("waiting", 0) > MOST_WAITING,
    }
    return [doubt for doubt, seen in signs.items() if seen]
