"""Whom a request comes from, when proxies stand in between."""

import logging
import re
import socket
from collections.abc import Iterable
from ipaddress import (
    IPv4Address,
    IPv4Network,
    IPv6Address,
    IPv6Network,
    ip_address,
    ip_interface,
    ip_network,
)
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from sweeproom.limits import visitors

logger = logging.getLogger("sweeproom")

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network

PROBES = ("/healthz", "/readyz")

_LOOPBACK = ("127.0.0.0/8", "::1")
_MAPPED = IPv6Network("::ffff:0:0/96")
# The last label is no number, as the resolver would read 10.1 as the address 10.0.0.1.
_HOST_NAME = re.compile(r"([\w-]+\.)*(?!0x)[\w-]*[a-z][\w-]*\.?", re.IGNORECASE)
_TEST_CLIENT = "testclient"  # what Starlette's test client gives as its address
_MOST_HOPS = 16
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")
# A name with no dot, such as a proxy has for its upstream, is no site's.
_LOCAL_HOST = re.compile(r"([^.]*|.*\.localhost|127\.[\d.]+|0\.0\.0\.0)(:\d+)?", re.IGNORECASE)

_NOT_BELIEVED = (
    "Requests from %s say that they are forwarded, but it is not a trusted proxy, so all who come "
    "that way share one address's limits. If it is your proxy, name it in --trusted-proxy."
)
_SILENT = (
    "The proxy at %s does not say whom it forwards, so its visitors share one address's limits. "
    "Have it set X-Forwarded-For."
)


class Source(NamedTuple):
    address: str  # for IPv6, its /64
    visitor: str  # as `limits/visitors.py` describes
    host: str = ""  # the whole address, if a proxy has named it


class Proxies:
    def __init__(self, trusted: Iterable[str], public_url: str) -> None:
        """Raises ValueError for a value that could match no proxy."""
        names = [name for value in trusted for name in re.findall(r"[^,\s]+", value)]
        # A peer with no address has come by a Unix socket, and so from this machine.
        self._names = {"*", _TEST_CLIENT} & set(names) if names else {""}
        self._networks = [
            _unmapped(network)
            for name in names or _LOOPBACK
            if name not in self._names
            for network in _networks(name)
        ]
        self._public_host = urlsplit(public_url).netloc.lower()
        self._warned: set[str] = set()

    def believes(self, peer: str) -> bool:
        return not self._names.isdisjoint(("*", peer)) or self._is_proxy(_parsed(peer))

    def source_of(self, peer: str, port: int, path: str, headers: Headers) -> Source:
        address = _parsed(peer)
        own = _household(address) or peer
        forwarded = ",".join(headers.getlist("x-forwarded-for")).rsplit(",", _MOST_HOPS)
        hops = [_parsed(hop) for hop in forwarded[-_MOST_HOPS:]]
        is_believed = self.believes(peer)
        if is_believed:
            # From the right, since a visitor can write anything in front of what proxies add.
            found = next((hop for hop in reversed(hops) if not self._is_proxy(hop)), hops[0])
            if found:
                return Source(_household(found), _household(found), str(found))
        elif address and (address == hops[-1] or port == 0):
            return Source(own, own)  # the server that the app is mounted in has read the header
        if claim := hops[-1] or _other_claim(headers):
            self.warn_once(_SILENT if is_believed else _NOT_BELIEVED, peer)
            return Source(own, visitors.claimed(own, _household(claim)))
        if is_believed and self._is_for_a_site(headers) and not path.endswith(PROBES):
            self.warn_once(_SILENT, peer)
            return Source(own, "")
        return Source(own, own)

    def warn_once(self, message: str, *arguments: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            logger.warning(message, *arguments)

    def _is_proxy(self, address: Address | None) -> bool:
        return address is not None and any(address in network for network in self._networks)

    def _is_for_a_site(self, headers: Headers) -> bool:
        """Or else it may be the proxy's machine that is playing."""
        origin = headers.get("origin", "").lower().partition("://")[2]
        sites = headers.get("host", ""), origin if origin == self._public_host else ""
        return not all(map(_LOCAL_HOST.fullmatch, sites))


def _parsed(text: str) -> Address | None:
    """A socket that listens on `::` sees the IPv4 address a.b.c.d as ::ffff:a.b.c.d."""
    if not (text := text.strip()):
        return None
    if with_port := _WITH_PORT.fullmatch(text):
        text = with_port[1] or with_port[2] or ""
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _household(address: Address | None) -> str:
    """One has a single IPv4 address, but a whole /64 of IPv6."""
    return address.packed[:8].hex() if isinstance(address, IPv6Address) else str(address or "")


def _other_claim(headers: Headers) -> Address | None:
    """These are never believed, as a proxy that does not set them passes on the visitor's own."""
    named = re.findall(r'for="?([^";,]*)', headers.get("forwarded", ""), re.IGNORECASE)
    return _parsed(named[-1] if named else headers.get("x-real-ip", ""))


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


def _unmapped(network: Network) -> Network:
    if isinstance(network, IPv6Network) and network.subnet_of(_MAPPED):
        first = network.network_address.packed[-4:]
        return IPv4Network((first, network.prefixlen - _MAPPED.prefixlen))
    return network


def _bad(name: str, cause: str) -> ValueError:
    return ValueError(f"Bad option: `trusted_proxy` {name!r} {cause}.")
