"""Telling visitors apart, for bans and wrong passwords, which must not fall on bystanders.

A *visitor* is usually an address. Behind a proxy that is not believed, it is the proxy's address
together with the one that the proxy claims. Behind one that names nobody, it is empty.
"""

from ipaddress import ip_address

_FOR = " for "


def claimed(peer: str, claim: str) -> str:
    return f"{peer}{_FOR}{claim}"


def peer_of(visitor: str) -> str:
    """The part that cannot be forged."""
    return visitor.partition(_FOR)[0]


def to_ban(visitor: str, host: str) -> str:
    """Anyone can forge a claim, so it counts only where the peer is likely to be a real proxy."""
    peer = peer_of(visitor)
    is_proxy = _FOR in host or not _is_public(peer)
    return visitor if is_proxy else peer


def _is_public(address: str) -> bool:
    """An IPv6 address is only its first half, in hex."""
    try:
        whole = address if "." in address else bytes.fromhex(address) + bytes(8)
        return ip_address(whole).is_global
    except ValueError:
        return False
