"""Points. A blind guess loses more than it gains, at any density."""

from sweeproom.rules.endless.progress import Outcome

PER_CELL = 1  # opened or flagged
PER_SECTOR = 10
PER_MISTAKE = -50


def scored(score: int, outcome: Outcome) -> int:
    """A mistake earns nothing for what it shows. No score goes below 0."""
    if outcome.is_mistake:
        return max(score + PER_MISTAKE, 0)
    cells = sum(len(text) for _, _, text in outcome.cells)
    return score + PER_CELL * cells + PER_SECTOR * len(outcome.cleared)
