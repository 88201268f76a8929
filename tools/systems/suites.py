"""Running pytest on several systems, side by side, each on its own screen and against the clock."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from tools.systems import linux, tk9, windows, wine
from tools.systems.cache import ROOT, SetUpFailed
from tools.systems.screen import screen

SUITE_SECONDS = 30 * 60
TEST_SECONDS = 300  # a test that takes longer is stuck: its stack is printed, and its suite ends
# Tk 9 and Windows get the window, store and command tests. The rest is the same everywhere.
_PORTABLE = (
    *(
        "bank",
        "core",
        "faults",
        "gradebook",
        "tools",
        "wordlists",
        "test_architecture.py",
        "test_docs.py",
    ),
    *("test_packaging.py", "test_seed_properties.py", "test_starter_units.py"),
)


# Wine takes seconds to open each window, so beside the other suites it leaves out these pages of
# the desk, which touch no file. The random walk and the wide-font test still visit them there.
_PAGES_WITHOUT_FILES = ("reports", "students", "tests", "this_week", "words")
_PARTS_WITHOUT_TK = ("app", "report", "store")  # which Tk 9 then leaves out


class Suite(NamedTuple):
    name: str
    python: Path
    arguments: list[str]
    in_wine: bool = False


def run_suites(systems: list[str], own: Path, arguments: list[str], here_too: bool) -> list[str]:
    """Set the systems up, run their suites, and give the names of those that failed."""
    try:
        suites = [_suite(system, own, arguments, here_too) for system in systems]
    except SetUpFailed as failure:
        print(failure, file=sys.stderr)
        return ["setting up"]
    if here_too:
        suites.insert(1, Suite("this Python", own, arguments))  # the longest start first
    stop = threading.Event()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            live = len(suites) == 1
            passed = list(pool.map(lambda suite: _run(suite, live, stop), suites))
        finally:
            stop.set()
    return [suite.name for suite, good in zip(suites, passed, strict=True) if not good]


def _suite(system: str, own: Path, arguments: list[str], shortened: bool) -> Suite:
    chosen = [*(f"--ignore=tests/{name}" for name in _PORTABLE), *arguments]
    if system == "slow":
        return Suite("Slow tests", own, ["-m", "slow", *arguments])
    if system == "tk9":
        if shortened:
            chosen += [f"--ignore=tests/{name}" for name in _PARTS_WITHOUT_TK]
        return Suite("Tk 9", tk9.python(), chosen)
    if system not in ("wine", "installer"):
        return Suite(f"Python {system}", linux.python(system), arguments)
    wine.template()
    python = windows.python()
    if system == "installer":
        return Suite("Setup.exe", own, ["tests/tools", "-m", "installer", *arguments])
    if shortened:
        for page in _PAGES_WITHOUT_FILES:
            chosen += [f"--ignore=tests/{part}/teacher/{page}" for part in ("app", "ui")]
    # Wine cannot redirect a file descriptor as pytest does by default.
    return Suite("Windows", python, ["--capture=sys", *chosen], in_wine=True)


def _run(suite: Suite, live: bool, stop: threading.Event) -> bool:
    """Unless it is live, a suite's output is printed whole when it ends."""
    started = time.monotonic()
    print(f"{suite.name}: started", flush=True)
    command = [str(suite.python), "-m", "pytest", *suite.arguments]
    if suite.in_wine:
        command.insert(0, "wine")
    command += ["-p", "no:cacheprovider", "-o", f"faulthandler_timeout={TEST_SECONDS}"]
    command += ["-o", "faulthandler_exit_on_timeout=true"]
    with ExitStack() as stack:
        output = stack.enter_context(tempfile.TemporaryFile())
        environment = stack.enter_context(screen())
        if suite.in_wine:
            environment = stack.enter_context(wine.computer(wine.template(), environment))
        else:  # pytest clears older runs' folders, which another suite may still be using
            scratch = tempfile.TemporaryDirectory(prefix="hangman-", ignore_cleanup_errors=True)
            environment["PYTEST_DEBUG_TEMPROOT"] = stack.enter_context(scratch)
        pytest = subprocess.Popen(
            command,
            cwd=ROOT,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # Python under Wine can write to nothing else
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        assert pytest.stdout
        copy = subprocess.Popen(["cat"], stdin=pytest.stdout, stdout=None if live else output)
        pytest.stdout.close()
        while pytest.poll() is None and time.monotonic() < started + SUITE_SECONDS:
            if stop.wait(0.2):
                break
        verdict = {None: "was stopped", 0: "passed"}.get(pytest.poll(), "failed")
        pytest.send_signal(signal.SIGINT)  # if it still runs, its fixtures may tidy up
        with suppress(subprocess.TimeoutExpired):
            pytest.wait(20)
        with suppress(ProcessLookupError):
            os.killpg(pytest.pid, signal.SIGKILL)  # with anything that a test left behind
        pytest.wait()
        with suppress(subprocess.TimeoutExpired):
            copy.wait(5)
        copy.kill()
        copy.wait()
        output.seek(0)
        said = output.read().decode(errors="replace")
    print(f"{said}{suite.name}: {verdict} in {time.monotonic() - started:.0f} s", flush=True)
    return verdict == "passed"
