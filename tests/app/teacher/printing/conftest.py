"""Headless Chromium, driven through ChromeDriver. Only slow tests use it."""

import base64
import http.client
import json
import os
import re
import shutil
import subprocess
import time
from contextlib import closing

import pytest

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
CENTIMETERS = {"Letter": (21.59, 27.94), "A4": (21.0, 29.7)}


class Browser:
    def __init__(self, port, folder):
        self._port = port
        self._folder = folder
        self._session = ""
        self._preload = None
        flags = [*FLAGS, f"--user-data-dir={folder / 'profile'}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium does not start as root without it
        wanted = {
            "goog:chromeOptions": {"binary": shutil.which("chromium"), "args": flags},
            "goog:loggingPrefs": {"browser": "ALL"},
        }
        self._session = "/" + self.call("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def call(self, path, method="POST", **body):
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=120)) as driver:
            data = json.dumps(body) if method == "POST" else None
            driver.request(method, f"/session{self._session}{path}", data)
            response = driver.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def devtools(self, command, **params):
        return self.call("/goog/cdp/execute", cmd=command, params=params)

    def open(self, html, preload="", scripts=True):
        """Open the page as a file, on a phone's screen. `preload` runs before its own script."""
        path = self._folder / "page.html"
        path.write_text(html, "utf-8")
        if self._preload:
            self.devtools("Page.removeScriptToEvaluateOnNewDocument", **self._preload)
        self._preload = self.devtools("Page.addScriptToEvaluateOnNewDocument", source=preload)
        self.devtools("Emulation.setScriptExecutionDisabled", value=not scripts)
        phone = {"width": 320, "height": 568, "deviceScaleFactor": 1, "mobile": True}
        self.devtools("Emulation.setDeviceMetricsOverride", **phone)
        self.call("/url", url=path.as_uri())

    def value(self, expression):
        return self.call("/execute/sync", script=f"return {expression}", args=[])

    def wait_for(self, expression):
        """A sandboxed frame has its own process, which gets keys a moment after they are sent."""
        deadline = time.monotonic() + 20
        while not self.value(expression):
            assert time.monotonic() < deadline, expression
            time.sleep(0.05)

    @property
    def text(self):
        """What can be seen."""
        return " ".join(self.value("document.body.innerText").split())

    def type(self, text):
        """Press keys wherever the focus is. A new line is Enter, and a tab is Tab."""
        keys = text.replace("\n", "\ue006").replace("\t", "\ue004")
        presses = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.call("/actions", actions=[{"type": "key", "id": "keys", "actions": presses}])

    def tap(self, label):
        button = self.call("/element", using="xpath", value=f'//button[.="{label}"]')
        touch = [
            {"type": "pointerMove", "origin": button, "x": 0, "y": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        self.call("/actions", actions=[{**finger, "actions": touch}])

    def errors(self):
        """What the console has had since this was last asked, such as a blocked request."""
        return [entry["message"] for entry in self.call("/se/log", type="browser")]

    def pdf(self, paper):
        width, height = CENTIMETERS[paper]
        page = {"width": width, "height": height}
        return base64.b64decode(self.call("/print", page=page, shrinkToFit=False))

    def count_pages(self, paper):
        return len(re.findall(rb"/Type /Page\b", self.pdf(paper)))


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    command = ["chromedriver", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as driver:
        try:
            started = next(line for line in driver.stdout if "started successfully" in line)
            port = int(re.search(r"port (\d+)", started)[1])
            found = Browser(port, tmp_path_factory.mktemp("browser"))
            yield found
            found.call("", "DELETE")
        finally:
            driver.terminate()


@pytest.fixture
def browser(chromium):
    """Any error in a page fails the test."""
    yield chromium
    assert chromium.errors() == []
