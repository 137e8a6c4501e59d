"""Redis and nginx on loopback, set up as the `cluster` profile has them."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import suppress

import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.boards import ROOT
from tests.support.players import PATIENCE
from tests.support.servers import Address

NGINX_CONF = (ROOT / "server/nginx.conf").read_text()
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
        conf = NGINX_CONF
        for old, new in {
            "listen 8080": f"listen 127.0.0.1:{self.port}",
            **{f"node{n}:8000": f"127.0.0.1:{node.port}" for n, node in enumerate(nodes, 1)},
            **(changes or {}),
        }.items():
            assert conf.count(old) == 1, old
            conf = conf.replace(old, new)
        (folder / "site.conf").write_text(conf)
        (folder / "nginx.conf").write_text(_AROUND_IT)

    def command(self):
        return [program("nginx"), "-e", "stderr", "-p", self.folder, "-c", "nginx.conf"]
