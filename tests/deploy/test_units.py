"""The systemd units, put in place by the commands of docs/public-server.md in a scratch folder."""

import asyncio
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys

import pytest

from tests.support.boards import ROOT
from tests.support.players import PATIENCE
from tests.support.servers import Address
from tests.support.services import CADDYFILE, Service, program

pytestmark = pytest.mark.anyio

DEPLOY = ROOT / "server/deploy"
PAGE = (ROOT / "docs/public-server.md").read_text()
BACKUP = "sweeproom-backup.service"
KEPT = int(re.search(r"keeps the newest (\d+) copies", PAGE)[1])
PLACES = r"(?<![\w/])/(?:etc|opt|var)/[\w./-]*\w"


def commands_under(heading):
    return re.search(rf"## {heading}\n.*?```sh\n(.*?)```", PAGE, re.S)[1]


class Machine:
    """A folder that stands for `/`, and as much of systemd as it takes to run our commands."""

    def __init__(self, root):
        self.root = root
        self.units = root / "etc/systemd/system"
        self.backups = root / "var/lib/sweeproom-backups"
        for folder in (self.units, root / "etc/caddy", root / "opt"):
            folder.mkdir(parents=True)
        (root / "opt/sweeproom").symlink_to(sys.prefix)
        self.follow(commands_under("Install"))
        for unit in self.units.iterdir():
            unit.write_text(self.moved(unit.read_text()))

    def moved(self, text):
        return re.sub(PLACES, lambda place: f"{self.root}{place[0]}", text)

    def follow(self, commands):
        """Run those that only copy or move files, as the present user."""
        for command in re.findall(r"^sudo ((?:install|mv) .*)", commands, re.M):
            command = self.moved(command).replace("-o sweeproom -g sweeproom", "")
            subprocess.run(command, shell=True, cwd=ROOT, check=True)

    def setting(self, unit, name):
        return re.findall(rf"^{name}=(.*)", (self.units / unit).read_text(), re.M)

    def prepare(self, unit):
        """Make a unit's folders, and give each of its commands with the unit's environment."""
        for name in self.setting(unit, "StateDirectory")[0].split():
            (self.root / "var/lib" / name).mkdir(parents=True, exist_ok=True)
        (options,) = self.setting(unit, "EnvironmentFile")
        variables = self.setting(unit, "Environment")
        variables += re.findall(r"^\w+=.*", (self.root / options).read_text(), re.M)
        (folder,) = self.setting(unit, "WorkingDirectory") or ["/"]
        env = ["env", "-i", "-C", folder, f"PATH={os.defpath}", *variables]
        lines = self.setting(unit, "ExecStart")
        # systemd would expand a lone % or $ itself.
        assert not re.search("[%$]", re.sub(r"%%|\$\$", "", "".join(lines)))
        return [env + shlex.split(re.sub(r"([%$])\1", r"\1", line)) for line in lines]

    def back_up(self):
        """Whether it succeeded. As in any oneshot unit, the first failure ends it."""
        return all(
            subprocess.run(command, timeout=PATIENCE).returncode == 0
            for command in self.prepare(BACKUP)
        )

    def add_old_backups(self, count):
        self.prepare(BACKUP)
        paths = [self.backups / f"rooms-{2000 + n}0131T040000Z.db" for n in range(count)]
        for path in paths:
            path.touch()
        return paths


class ServerUnit(Service):
    def __init__(self, machine):
        super().__init__(machine.root / "journal")
        self.machine = machine
        self.address = Address(f"http://127.0.0.1:{self.port}")

    def command(self):
        (command,) = self.machine.prepare("sweeproom.service")
        return [*command, "--port", str(self.port)]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_systemd_finds_nothing_to_say_about_the_units(machine):
    units = sorted(machine.units.iterdir())
    assert len(units) == 3
    done = subprocess.run([program("systemd-analyze"), "verify", *units], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_nobody_else_can_read_the_secrets(machine):
    assert (machine.root / "etc/sweeproom.env").stat().st_mode & 0o777 == 0o600


async def test_a_game_is_served_backed_up_and_restored(machine):
    with ServerUnit(machine) as server:
        room = await server.address.room(no_guess=True)  # which takes a solver process
        assert room.url == f"https://mines.example/r/{room.id}"
        ada = await room.host()
        await ada.reveal(3, 3)
        saved = await room.mirror()
        assert await asyncio.to_thread(machine.back_up)
        await ada.ask("restart")
        assert await room.mirror() != saved
        await server.address.hang_up()
    # It was killed, so the later round is in a -wal file, which must not outlive the restore.
    (copy,) = machine.backups.iterdir()
    machine.follow(re.sub(r"rooms-\d{8}T\d{6}Z\.db", copy.name, commands_under("Restore")))
    with server:
        assert await room.mirror() == saved
        server.child.send_signal(signal.SIGTERM)
        assert server.child.wait(PATIENCE) == 0  # or systemd would count each stop as a failure


def test_a_backup_deletes_only_the_oldest_of_its_own_copies(machine):
    old = machine.add_old_backups(KEPT + 2)
    (by_hand := machine.backups / "rooms-1-before-the-move.db").touch()
    store = machine.root / "var/lib/sweeproom/rooms.db"
    shutil.copy(ROOT / "tests/store/fixtures/format-3.db", store)
    assert machine.back_up()
    *kept, new = sorted(machine.backups.iterdir())
    assert kept == [by_hand, *old[-(KEPT - 1) :]]
    assert new.read_bytes().startswith(b"SQLite")


def test_a_failed_backup_deletes_nothing(machine):
    old = machine.add_old_backups(KEPT + 2)
    (machine.root / "var/lib/sweeproom/rooms.db").write_text("corrupt")
    assert not machine.back_up()
    assert sorted(machine.backups.iterdir()) == old


def test_the_page_and_the_files_agree():
    files = {path.name: path.read_text() for path in DEPLOY.iterdir()}
    for name, text in files.items():
        for fact in (name, *re.findall(PLACES, text)):
            assert fact.removesuffix("/sweeproom") in PAGE, (name, fact)
        for user in re.findall(r"^User=(.*)", text, re.M):
            assert re.search(rf"useradd .* {user}$", PAGE, re.M)
    assert set(re.findall(r"sweeproom[\w-]*\.(?:service|timer)", PAGE)) <= set(files)
    assert f" at {re.search(r'OnCalendar=.* (.*)', files['sweeproom-backup.timer'])[1]} " in PAGE
    assert f"{re.search(r'reverse_proxy ([^ ]+)', CADDYFILE.read_text())[1]}/metrics" in PAGE


def test_an_upgrade_installs_as_the_first_install_did():
    steps = re.findall(r"^.*(?:/pip |/etc/systemd/).*", commands_under("Install"), re.M)
    assert "\n".join(steps) in commands_under("Upgrade")
    assert len(steps) == 3
