"""Sync two databases over two real instances of Syncthing: python3 tools/try_syncthing.py

Needs Linux, `unshare`, `ip` and Debian's `syncthing`. It runs in a new network namespace that has
only loopback, with discovery, relays, NAT traversal, upgrades and all reporting turned off before
either instance starts.
"""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from hangman.store.backups import erasing, school_year  # noqa: E402
from hangman.store.database import Database  # noqa: E402
from hangman.store.school import pupils  # noqa: E402
from hangman.store.sync import sync_file  # noqa: E402

_INSIDE = "--inside-namespace"
_TIMEOUT = 90  # seconds
_CONFIG = """<configuration version="36">
  <folder id="hangman" path="{folder}" type="sendreceive"
      rescanIntervalS="1" fsWatcherEnabled="false">
    <device id="{ids[0]}"/><device id="{ids[1]}"/><minDiskFree unit="%">0</minDiskFree>
  </folder>
  <device id="{ids[0]}"><address>tcp://127.0.0.1:22000</address></device>
  <device id="{ids[1]}"><address>tcp://127.0.0.1:22001</address></device>
  <gui enabled="false"/>
  <options>
    <listenAddress>tcp://127.0.0.1:{port}</listenAddress>
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <urAccepted>-1</urAccepted>
    <crashReportingEnabled>false</crashReportingEnabled>
    <startBrowser>false</startBrowser>
    <reconnectionIntervalS>5</reconnectionIntervalS>
    <minHomeDiskFree unit="%">0</minHomeDiskFree>
  </options>
</configuration>
"""


class _Machine:
    def __init__(self, home: Path) -> None:
        self.home, self.folder, self.db = home, home / "Spelling", str(home / "hangman.db")
        self.folder.mkdir(parents=True)
        self._env = os.environ | {"HOME": str(home), "XDG_DATA_HOME": "", "STNOUPGRADE": "1"}
        self._env |= {"HANGMAN_DB": self.db, "COMPUTERNAME": home.name}
        self._run("syncthing", "generate", f"--home={home}/syncthing", "--no-default-folder")
        self.id = self._run("syncthing", "serve", f"--home={home}/syncthing", "--device-id").strip()

    def start(self, ids: list[str], stack: ExitStack) -> None:
        config = _CONFIG.format(folder=self.folder, ids=ids, port=22000 + ids.index(self.id))
        (self.home / "syncthing" / "config.xml").write_text(config, encoding="utf-8")
        command = ["syncthing", "serve", f"--home={self.home}/syncthing", "--no-restart"]
        service = subprocess.Popen(command, env=self._env, stdout=subprocess.DEVNULL)
        stack.enter_context(service)
        stack.callback(service.terminate)

    def hangman(self, module: str, *options: str, typed: str = "") -> str:
        return self._run(sys.executable, "-m", module, *options, typed=typed)

    def report(self) -> str:
        self.hangman("hangman.sync")
        return self.hangman("hangman.report", "--csv", "-")

    def mentions(self, name: str) -> bool:
        files = [sync_file.read(str(self.folder), n) for n in sync_file.listing(str(self.folder))]
        return name in str(files) or name.encode() in Path(self.db).read_bytes()

    def _run(self, *command: str, typed: str = "") -> str:
        return subprocess.run(
            command,
            cwd=ROOT,
            env=self._env,
            input=typed,
            capture_output=True,
            text=True,
            check=True,
        ).stdout


def _wait(what: str, is_so: Callable[[], object]) -> None:
    start = time.monotonic()
    while not is_so():
        if time.monotonic() - start > _TIMEOUT:
            sys.exit(f"FAILED: {what}")
        time.sleep(0.5)
    print(f"{what}, after {time.monotonic() - start:.0f} s", flush=True)


def _try(teacher: _Machine, lab: _Machine) -> None:
    def agree(*names: str) -> bool:
        ours, theirs = teacher.report(), lab.report()
        return ours == theirs and {row.split(",")[0] for row in ours.splitlines()[1:]} == {*names}

    teacher.hangman("hangman.seed", "--unit", "Pets", "--words", "cat", "dog")
    teacher.hangman("hangman.sync", str(teacher.folder))
    _wait(
        "The list reached a new computer",
        lambda: (
            lab.hangman("hangman.sync", str(lab.folder))
            and "Pets" in lab.hangman("hangman.seed", "--list")
        ),
    )
    for machine, name in ((teacher, "Zebedee"), (lab, "Zebedee"), (lab, "Ana")):
        machine.hangman("hangman", "--text", "--pupil", name, typed="\n".join("catdog") + "\nn\n")
    _wait("Both have the same report, with one Zebedee", lambda: agree("Ana", "Zebedee"))
    database = Database(teacher.db)
    with database.reading() as db:
        zebedee = pupils.roster(db)[-1]
    erasing.erase(database, [zebedee])
    _wait(
        "An erasure left both databases and both folders",
        lambda: agree("Ana") and not (teacher.mentions("Zebedee") or lab.mentions("Zebedee")),
    )
    school_year.begin(database, datetime.now())
    _wait("A new year reached both", agree)


def main() -> None:
    if sys.argv[1:] != [_INSIDE]:
        isolated = ["unshare", "--map-root-user", "--net", sys.executable, __file__, _INSIDE]
        sys.exit(subprocess.run(isolated, check=False).returncode)
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("This namespace has more than loopback, so Syncthing was not started.")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        machines = [_Machine(Path(scratch, name)) for name in ("teacher", "lab")]
        for machine in machines:
            machine.start([each.id for each in machines], stack)
        _try(*machines)
    print("Passed.")


if __name__ == "__main__":
    main()
