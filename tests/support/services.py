"""Redis, nginx and Caddy on loopback, set up as the files that we ship have them."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import suppress

import httpx2
import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.boards import ROOT
from tests.support.players import PATIENCE
from tests.support.servers import Address

NGINX_CONF = (ROOT / "server/nginx.conf").read_text()
CADDYFILE = ROOT / "server/deploy/Caddyfile"
RELAXED = "?durability=relaxed"  # for a Redis that starts from a dump, and so with no log
DURABLE = re.search(r"valkey-server (.*)", (ROOT / "docker-compose.yml").read_text())[1].split()

_AROUND_IT = """
daemon off; master_process off; pid nginx.pid; error_log stderr crit;
events { worker_connections 4096; }
http {
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp;
    include site.conf;
}
"""


def program(*names):
    path = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    if not (found := next(filter(None, (shutil.which(name, path=path) for name in names)), None)):
        pytest.skip(f"Install {names[-1]} (apt install {names[-1]}).")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def changed(conf, changes):
    for old, new in changes.items():
        assert conf.count(old) == 1, old
        conf = conf.replace(old, new)
    return conf


class Service:
    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder, self.port, self.child = folder, free_port(), None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.child = subprocess.Popen(self.command(), cwd=self.folder, stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE
        while True:
            with suppress(OSError, redis.ConnectionError):
                self.knock()
                return self
            assert self.child.poll() is None, self.log
            assert time.monotonic() < deadline, self.log
            time.sleep(0.01)

    def knock(self):
        socket.create_connection(("127.0.0.1", self.port)).close()

    def kill(self):
        if self.child:
            self.child.kill()
            self.child.wait()


class Redis(Service):
    """Valkey, if that is installed."""

    def __init__(self, folder, *flags, password=None):
        super().__init__(folder)
        self.flags = [*flags, *(["--requirepass", password] if password else [])]
        self.password = password
        self.url = f"redis://127.0.0.1:{self.port}"

    def command(self):
        place = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return [program("valkey-server", "redis-server"), *place, *DURABLE, *self.flags]

    def knock(self):
        self.ask("PING")

    def ask(self, *words):
        once = Retry(NoBackoff(), 0)
        with redis.Redis("127.0.0.1", self.port, password=self.password, retry=once) as client:
            return client.execute_command(*words)


class Nginx(Service):
    """`server/nginx.conf`, with these nodes' addresses and any other changes given."""

    def __init__(self, folder, nodes, changes=None):
        super().__init__(folder)
        self.front = Address(f"http://127.0.0.1:{self.port}")
        changes = {
            "listen 8080": f"listen 127.0.0.1:{self.port}",
            **{f"node{n}:8000": f"127.0.0.1:{node.port}" for n, node in enumerate(nodes, 1)},
            **(changes or {}),
        }
        (folder / "site.conf").write_text(changed(NGINX_CONF, changes))
        (folder / "nginx.conf").write_text(_AROUND_IT)

    def command(self):
        return [program("nginx"), "-e", "stderr", "-p", self.folder, "-c", "nginx.conf"]


class Caddy(Service):
    """`server/deploy/Caddyfile`, with a certificate from an authority that only its folder has."""

    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"https://127.0.0.1:{self.port}"
        self.upstream_port = free_port()
        apart = f"admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port {free_port()}"
        changes = {
            "\tlog {": f"{apart}\nlog {{",
            "mines.example {": f"{self.url} {{\ntls internal",
            "127.0.0.1:8000": f"127.0.0.1:{self.upstream_port}",
        }
        (folder / "Caddyfile").write_text(changed(CADDYFILE.read_text(), changes))

    def command(self):
        homes = [f"{name}={self.folder}" for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")]
        return ["env", *homes, program("caddy"), "run", "--config", "Caddyfile"]

    def knock(self):
        """It listens before it has its certificate, so only a handshake shows that it is ready."""
        authority = self.folder / "caddy/pki/authorities/local/root.crt"
        self.tls = ssl.create_default_context(cafile=authority)
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as plain:
            self.tls.wrap_socket(plain, server_hostname="127.0.0.1").close()

    async def serve(self, process, *flags):
        """Start a server behind it, with no option but `--public-url` and these."""
        process.port = self.upstream_port
        await process.start("--public-url", self.url, *flags)


class Visitor(Address):
    """Someone who reaches Caddy from their own loopback address, and checks its certificate."""

    def __init__(self, caddy, source):
        super().__init__(caddy.url)
        self.tls, self.source = caddy.tls, source

    async def http(self, method, path, **arguments):
        transport = httpx2.AsyncHTTPTransport(verify=self.tls, local_address=self.source)
        async with httpx2.AsyncClient(transport=transport, timeout=PATIENCE) as client:
            return await client.request(method, self.url + path, **arguments)

    async def connect(self, *arguments, **options):
        route = {"ssl": self.tls, "local_addr": (self.source, 0)}
        return await super().connect(*arguments, **route, **options)
