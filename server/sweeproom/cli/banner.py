"""The links that the server prints as it starts."""

import os
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

_EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet")  # no friend is on these
_CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))  # Docker's and Podman's


def in_container() -> bool:
    return "KUBERNETES_SERVICE_HOST" in os.environ or any(map(Path.exists, _CONTAINER_MARKS))


def own_url(host: str, port: int) -> str:
    """How this machine reaches a server that listens there."""
    address = "127.0.0.1" if host in _EVERYWHERE else f"[{host}]" if ":" in host else host
    return f"http://{address}:{port}"


def url_for_others(host: str, port: int) -> str:
    """The likeliest, if this machine has several addresses."""
    addresses = _lan_addresses() if host in _EVERYWHERE else []
    return own_url(str(addresses[0]) if addresses else host, port)


def banner(host: str, port: int, public_url: str, *, contained: bool = False) -> str:
    lines = [f"Sweeproom is ready at {own_url(host, port)}/"]
    if public_url:
        lines.append(f"Friends can use {public_url}")
    elif host in _EVERYWHERE and contained:  # its own addresses lead nowhere from outside
        lines.append(f"This is a container: use its host's address, and the port mapped to {port}.")
    elif host in _EVERYWHERE:
        lines += [f"Friends on your network can use http://{ip}:{port}/" for ip in _lan_addresses()]
    elif host in ("127.0.0.1", "localhost", "::1"):
        lines.append("Only this machine can reach it; --host 0.0.0.0 lets friends in.")
    return "\n".join(lines)


def _lan_addresses() -> list[IPv4Address]:
    addresses = [
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(_VIRTUAL)
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    return [address for address in addresses if not (address.is_loopback or address.is_link_local)]
