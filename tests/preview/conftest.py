"""A running `cardwright preview`, and its page in a browser."""

import http.client
import json
import re
import signal
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest
from programs import CARDWRIGHT
from support import PATIENCE


class Preview:
    def __init__(self, source, *options, folder):
        command = [*CARDWRIGHT, "preview", *([str(source)] if source else []), "--no-open", *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(command, cwd=folder, text=True, **pipes)
        said = re.search(r"http://\S+", self.process.stdout.readline())
        assert said, self.process.communicate()[1]
        self.address, self.port = said[0], urlsplit(said[0]).port
        self.token = re.search(r'name="token" content="(.+?)"', self.request("/").text)[1]

    def request(self, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers or {})
            response = connection.getresponse()
            response.data = response.read()
            response.text = response.data.decode(errors="replace")
            return response
        finally:
            connection.close()

    def ask(self, action, status=200, **arguments):
        response = self.request(f"/actions/{action}", json.dumps(arguments), {"x-token": self.token})
        assert response.status == status, response.text
        return json.loads(response.text)

    def ask_until(self, holds, action, **arguments):
        deadline = time.monotonic() + PATIENCE
        while not holds(answer := self.ask(action, **arguments)):
            assert time.monotonic() < deadline, answer
            time.sleep(0.05)
        return answer

    def stop(self):
        """It must leave quietly on Ctrl+C, having had no failure of its own to tell."""
        if self.process.returncode is None:
            # Windows can send Ctrl+C only to a whole console, so there it is ended, which gives status 1.
            sent, status = (signal.SIGTERM, 1) if sys.platform == "win32" else (signal.SIGINT, 0)
            self.process.send_signal(sent)
            try:
                errors = self.process.communicate(timeout=PATIENCE)[1]
            finally:
                self.process.kill()
            assert (self.process.returncode, errors) == (status, "Press Ctrl+C to stop.\n")


@pytest.fixture
def preview(tmp_path):
    started = []

    def start(source, port=0, *options):
        started.append(Preview(source, "--port", str(port), *options, folder=tmp_path))
        return started[-1]

    yield start
    for each in started:
        each.stop()


@pytest.fixture
def visit(browser):
    """Opens a preview. A script error, a breach of its policy or a request to elsewhere fails the test."""
    contexts, faults = [], []

    def open_page(running, place="", **options):
        settings = {"viewport": {"width": 1200, "height": 700}, "locale": "en-GB", **options}
        # Without a graphics card, each frame of a spinner is dear.
        contexts.append(browser.new_context(reduced_motion="reduce", **settings))
        contexts[-1].set_default_timeout(PATIENCE * 1000)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith(running.address) or faults.append(sent.url))
        page.goto(running.address + place)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
