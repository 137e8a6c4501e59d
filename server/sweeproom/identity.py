"""Who somebody is, according to the site that Sweeproom is mounted in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Identity:
    """`id` never reaches other players. An `admin` has a host's powers in every room."""

    id: str | int
    name: str
    admin: bool = False
