"""Ranks, and what a race is worth in a series."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence


def ranked(keys: Mapping[str, tuple[float, ...]]) -> dict[str, int]:
    """The least key comes first. Teams that cannot be told apart share a rank."""
    in_order = sorted(keys.values())
    return {id: bisect_left(in_order, keys[id]) + 1 for id in sorted(keys, key=keys.__getitem__)}


def scored(teams: Sequence[tuple[int, bool]]) -> list[int]:
    """Given each team's rank and whether it cleared: a point for that, and for each team below."""
    ranks = sorted(rank for rank, _ in teams)
    return [len(ranks) - bisect_right(ranks, rank) + cleared for rank, cleared in teams]
