"""What `sweeproom contest --serve` prints, for the organiser to hand out."""

from urllib.parse import urlsplit

import click

from sweeproom.bots.contest.games import Contest
from sweeproom.cli.banner import banner, in_container, url_for_others
from sweeproom.sdk.links import RoomLink


async def print_links(contest: Contest, host: str) -> None:
    """On standard error, since standard output may be JSON."""
    room = contest.room
    port = urlsplit(room.link.server).port or 80
    link = RoomLink(url_for_others(host, port), room.id)
    onlooker = (await room.add_seat("Big screen", role="spectator")).token
    lines = [
        banner(host, port, "", contained=in_container()),
        *(
            f"{entrant.name}: SWEEPROOM_LINK={link} SWEEPROOM_TOKEN={entrant.token}"
            for entrant in contest.remote
        ),
        f"The big screen: {link}/screen#token={onlooker}",
        f"The table: curl -H 'Authorization: Bearer {onlooker}' {link.api_url}/series.csv",
    ]
    click.echo("\n".join(lines), err=True)
