"""Turning each `trusted_proxy` value into the networks that it stands for."""

import re
import socket
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Network, IPv6Network, ip_interface, ip_network

Network = IPv4Network | IPv6Network

_MAPPED = IPv6Network("::ffff:0:0/96")
# The last label is no number, as the resolver would read 10.1 as the address 10.0.0.1.
_HOST_NAME = re.compile(r"([\w-]+\.)*(?!0x)[\w-]*[a-z][\w-]*\.?", re.IGNORECASE)
_TEST_CLIENT = "testclient"  # what Starlette's test client gives as its address


def trusted_networks(values: Iterable[str]) -> list[str]:
    """In the form that uvicorn takes, which would pass over a bad value. Raises ValueError."""
    names = [name for value in values for name in re.findall(r"[^,\s]+", value)]
    trusted = [
        str(form)
        for name in names
        if name not in ("*", _TEST_CLIENT)
        for network in _networks(name)
        for form in _both_forms(network)
    ]
    return ["*"] if "*" in names else trusted + [name for name in names if name == _TEST_CLIENT]


def _networks(name: str) -> list[Network]:
    if _HOST_NAME.fullmatch(name):
        return _look_up(name)
    try:
        interface = ip_interface(name)
    except ValueError:
        raise _bad(name, "is not an address, a network such as 10.0.0.0/8, or a name") from None
    address, network = interface.ip, interface.network
    if int(address) != int(network.network_address):
        raise _bad(name, f"could mean the address {address} or the network {network}. Give one")
    if address.is_unspecified and network.num_addresses == 1:
        raise _bad(name, "is no proxy's address. Give the one that it connects from")
    return [network]


def _look_up(name: str) -> list[Network]:
    try:
        found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise _bad(name, f"cannot be looked up: {cause}") from None
    return [ip_network(address[0]) for *_, address in found]


def _both_forms(network: Network) -> Iterator[Network]:
    """A socket that listens on `::` sees the IPv4 address a.b.c.d as ::ffff:a.b.c.d."""
    yield network
    first = network.network_address
    if isinstance(network, IPv4Network):
        yield IPv6Network(f"::ffff:{first}/{_MAPPED.prefixlen + network.prefixlen}")
    elif network.subnet_of(_MAPPED):
        yield IPv4Network((first.packed[-4:], network.prefixlen - _MAPPED.prefixlen))


def _bad(name: str, cause: str) -> ValueError:
    return ValueError(f"Bad option: `trusted_proxy` {name!r} {cause}.")
