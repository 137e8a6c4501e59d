"""Each value of `trusted_proxy` and `allow_origin` either works or is refused with its cause."""

import socket

import pytest
from starlette.testclient import TestClient

from sweeproom import create_app


def is_believed(peer, trusted):
    app = create_app(store="memory://", trusted_proxy=trusted)
    with TestClient(app, client=(peer, 1)) as client:
        made = client.post("/api/rooms", headers={"X-Forwarded-Proto": "https"})
    return made.json()["url"].startswith("https:")


@pytest.mark.parametrize(
    ("trusted", "peer"),
    [
        (["localhost"], "127.0.0.1"),
        (["localhost"], "::ffff:127.0.0.1"),
        (["10.0.0.5"], "::ffff:10.0.0.5"),
        (["10.0.0.0/8"], "::ffff:10.9.9.9"),
        (["10.0.0.0/255.0.0.0"], "10.9.9.9"),
        (["::ffff:10.0.0.5"], "10.0.0.5"),
        (["::ffff:10.0.0.0/104"], "10.9.9.9"),
        (["fd00::/8"], "fd00::5"),
        (["10.0.0.4, 10.0.0.5"], "10.0.0.5"),
        (["testclient"], "testclient"),
    ],
)
def test_a_proxy_is_known_in_any_form_and_nobody_else_is(trusted, peer):
    assert is_believed(peer, trusted)
    assert not is_believed("192.0.2.1", trusted)
    assert not is_believed("::ffff:192.0.2.1", trusted)


def test_a_star_counts_among_other_values():
    assert is_believed("192.0.2.1", ["10.0.0.5", "*"])


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("10.0.0.5/8", "the address 10.0.0.5 or the network 10.0.0.0/8"),
        ("10.0.0.5:8080", "is not an address"),
        ("10.1", "is not an address"),
        ("10.0.0.256", "is not an address"),
        ("10.0.0.*", "is not an address"),
        ("http://proxy", "is not an address"),
        ("0.0.0.0", "is no proxy's address"),
        ("proxy.invalid", "cannot be looked up: Name not known"),
    ],
)
def test_a_value_that_could_match_no_proxy_is_refused(monkeypatch, value, cause):
    def unknown(*args, **kwargs):
        raise socket.gaierror(socket.EAI_NONAME, "Name not known")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    with pytest.raises(ValueError, match=f"`trusted_proxy` .*{cause}"):
        create_app(store="memory://", trusted_proxy=[value])


@pytest.mark.parametrize(
    "origin", ["https://*.example", "https://a.example,https://b.example", "http://a:b", "http://["]
)
def test_an_origin_that_could_match_no_page_is_refused(origin):
    with pytest.raises(ValueError, match=r"`allow_origin`.*https://"):
        create_app(store="memory://", allow_origin=[origin])
