import ifaddr
import pytest

from sweeproom.cli.banner import banner


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    addresses = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["198.51.100.1"],
        "wlan0": ["192.0.2.7", "169.254.3.3"],
    }
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])
        for name, ips in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_listening_everywhere_names_the_address_for_friends():
    assert banner("0.0.0.0", 8000, "").splitlines() == [
        "Sweeproom is ready at http://127.0.0.1:8000/",
        "Friends on your network can use http://192.0.2.7:8000/",
    ]


def test_a_public_url_is_the_address_for_friends():
    assert banner("0.0.0.0", 80, "https://games.example").endswith("use https://games.example")


def test_loopback_says_how_to_let_friends_in():
    first, second = banner("::1", 8000, "").splitlines()
    assert first.endswith("http://[::1]:8000/")
    assert "--host 0.0.0.0" in second


def test_a_containers_own_address_is_not_offered_to_friends():
    _, second = banner("0.0.0.0", 8000, "", contained=True).splitlines()
    assert second == "This is a container: use its host's address, and the port mapped to 8000."
    assert banner("0.0.0.0", 80, "https://games.example", contained=True).endswith("games.example")
