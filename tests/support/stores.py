"""Faults in a running server's store."""

from sweeproom.store.interface import StoreError


def lose_next_reply(server):
    """The next append lands, but the server is told that it failed."""
    store = server.context.services.store

    async def land_and_fail(*arguments):
        del store.append
        await store.append(*arguments)
        raise StoreError("The reply was lost.")

    store.append = land_and_fail
