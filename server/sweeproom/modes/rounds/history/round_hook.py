"""What the site that Sweeproom is mounted in is told of an ended round."""

from copy import deepcopy

from msgspec import Struct
from msgspec.structs import asdict, replace

from sweeproom.identity import Identity
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.protocol.replies import EndedRound, Tally


class RoundPlayer(Tally, kw_only=True):
    identity: Identity | None


class RoundSummary(EndedRound, kw_only=True):
    """What `on_round_end` gets. It must never go on the wire. A repeat has the same `id`."""

    id: str
    players: list[RoundPlayer]  # type: ignore[assignment]


def summary_for_site(id: str, ended: EndedRound, record: RoundRecord) -> RoundSummary:
    """It shares nothing that can change with `ended`, which is cached for players."""
    fields = asdict(ended)
    for name, value in fields.items():
        if isinstance(value, Struct):
            fields[name] = replace(value)
        elif isinstance(value, list):
            fields[name] = value.copy()
    fields["post_mortem"] = [
        replace(hit, phrases=deepcopy(hit.phrases)) for hit in ended.post_mortem
    ]
    fields["standings"] = deepcopy(ended.standings)
    fields["players"] = [
        RoundPlayer(**asdict(tally), identity=record.identity_of(tally.id))
        for tally in ended.players
    ]
    return RoundSummary(id=id, **fields)
