"""Links as people paste them, and answers that come from a proxy instead of the server."""

import pickle
import socket
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sweeproom import errors
from sweeproom.sdk.links import parse_link
from sweeproom.sync import connect, create_room
from tests.support.processes import run

PAGE = b"<html><body>Sign in</body></html>"


@contextmanager
def proxy(answer):
    """`answer` takes a request's path, and gives the status, the body and any headers."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, body, *headers = answer(self.path)
            self.send_response(status)
            for header in (*headers, ("Content-Length", len(body)), ("Connection", "close")):
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.mark.parametrize("pasted", ["{}.", "{})", "({}).", "<{}>", "{}/,", "{}?watch=0", "{}#top!"])
def test_a_link_may_keep_the_punctuation_around_it(pasted):
    link = parse_link(pasted.format("https://example.org/mines/r/demo"))
    assert (link.url, link.watch) == ("https://example.org/mines/r/demo", False)


@pytest.mark.parametrize("value", ["1", "true", "yes"])
def test_a_link_that_may_mean_watching_never_makes_a_player(value):
    assert parse_link(f"https://example.org/r/demo?watch={value}").watch


def test_a_token_in_a_link_is_refused_and_not_repeated():
    with pytest.raises(
        ValueError, match=r"^A token does not go in the link\. Give it as `token`\.$"
    ):
        parse_link("https://example.org/r/demo?token=secret")


def test_a_link_for_watching_seats_a_spectator(sweeproom_server):
    link = create_room(sweeproom_server.url)
    with connect(f"{link}?watch=1).") as room:
        assert room.you.role == "spectator"
    played, bot = run("play", f"{link}?watch=1", input="0 0\n"), run("bot", f"{link}?watch=1")
    assert (played.returncode, "spectator" in played.stderr.lower()) == (1, True)
    assert (bot.returncode != 0, "watching" in bot.stderr) == (True, True)


def test_watching_with_the_hosts_link_says_that_it_is_not_the_host(sweeproom_server):
    link = create_room(sweeproom_server.url)
    with connect(link, watch=True) as watcher:
        assert (watcher.is_host, watcher.players["p1"].unclaimed) == (False, True)
        with pytest.raises(errors.Forbidden, match=r"host.*`watch`"):
            watcher.restart()
        with connect(link) as host:
            assert host.is_host
            watcher.wait_until(lambda: not watcher.players["p1"].unclaimed)


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (401, PAGE, "HTTP 401 Unauthorized, so a proxy in front of the server wants a login"),
        (401, b'{"code": "auth", "message": "no"}', "wants a login"),
        (403, b'{"code": 403, "message": "no"}', "HTTP 403 Forbidden, so a proxy"),
        (502, PAGE, "the server behind it did not"),
        (200, PAGE, "HTTP 200 OK with a web page"),
        (200, b"{}", "HTTP 200 OK. Check the address"),
        (426, b"", "Upgrade header"),
        (599, b"\xff", "HTTP 599. Check"),
    ],
)
def test_a_proxys_answer_is_reported_as_what_it_is(status, body, cause):
    with proxy(lambda path: (status, body)) as url:
        with pytest.raises(errors.Disconnected, match=cause):
            create_room(url)
        with pytest.raises(errors.Disconnected, match=cause):
            connect(f"{url}/r/demo")


def test_a_redirect_to_a_login_page_is_named():
    def answer(path):
        return (200, PAGE) if path == "/login" else (302, b"", ("Location", f"{url}/login"))

    with proxy(answer) as url:
        assert f"by way of {url}/login" in run("new", "--server", url).stderr
        with pytest.raises(errors.Disconnected, match=f"redirects to {url}/login"):
            connect(f"{url}/r/demo")


def test_the_machines_proxy_carries_requests_for_other_machines_only(sweeproom_server, monkeypatch):
    asked = []
    with proxy(lambda path: asked.append(path) or (407, b"")) as url:
        monkeypatch.setenv("http_proxy", url)
        monkeypatch.setenv("all_proxy", url.replace("http", "socks5"))
        monkeypatch.setenv("no_proxy", "")
        create_room(sweeproom_server.url)
        with pytest.raises(errors.Disconnected, match="the proxy that this machine uses"):
            create_room("http://mines.invalid")
    assert asked == ["http://mines.invalid/api/rooms"]


def test_a_server_that_is_silent_or_gone_is_reported():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(errors.Timeout, match="did not answer in"):
            create_room(url, timeout=0.01)
    with pytest.raises(errors.Disconnected, match="Is the server running"):
        create_room(url)


def test_a_proxy_that_drops_upgrade_is_named(sweeproom_server):
    def forward(path):
        upstream = HTTPConnection(sweeproom_server.url.removeprefix("http://"))
        upstream.request("GET", path)
        with upstream.getresponse() as response:
            answer = response.status, response.read()
        upstream.close()
        return answer

    link = create_room(sweeproom_server.url)
    with proxy(forward) as url:
        assert "Upgrade header" in run("play", f"{url}/r/{link.id}", input="").stderr


def test_a_refusal_carries_its_details_and_commands_print_its_advice():
    body = b"""{"type": "error", "code": "bad_board", "message": "It has two readings.",
        "field": "format", "choices": ["rows", "mine"], "advice": "Name the format."}"""
    with proxy(lambda path: (422, body)) as url:
        with pytest.raises(errors.BadBoard) as caught:
            create_room(url)
        printed = run("new", "--server", url).stderr
    assert printed == "Error: It has two readings. Name the format.\n"
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (str(error), error.field) == ("It has two readings.", "format")
        assert (error.choices, error.advice) == (["rows", "mine"], "Name the format.")
