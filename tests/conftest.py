import compileall
import gc
import pkgutil
import signal
from importlib import import_module

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, given, settings
from programs import need
from support import PATIENCE, REPOSITORY, GameCopy

import cardwright
from cardwright.cli import main

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# As in the command line: at its usual pace, the search for garbage takes an eighth of the time.
gc.set_threshold(100_000)
# Under PYTHONDONTWRITEBYTECODE, each process that a test starts would otherwise compile the source again.
compileall.compile_dir(cardwright.__path__[0], quiet=2)
# A shell's background job ignores Ctrl+C, and so would the processes that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Hypothesis draws on the constants of loaded modules, so its examples would depend on the tests run before.
for module in pkgutil.walk_packages(cardwright.__path__, "cardwright."):
    import_module(module.name)

_BROWSERS = [
    "chromium-headless-shell",  # the same engine, without the cost of drawing a browser's own window
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]
_BROWSER_FLAGS = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
]  # fmt: skip


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the long tests whole, not a sample of each")
    parser.addoption("--update-pictures", action="store_true", help="rewrite the reference pictures")


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    """No test reads or changes the printer settings of whoever runs it."""
    monkeypatch.setenv("CARDWRIGHT_SETTINGS", str(tmp_path / "settings.json"))


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    """The tests keep every core busy already. Those about workers ask for them with `--jobs`."""
    monkeypatch.setenv("CARDWRIGHT_JOBS", "1")


@pytest.fixture
def soak(request):
    """Whether a test marked `soak` should run whole."""
    return request.config.getoption("--soak")


@pytest.fixture
def for_many(soak):
    """A decorator that runs a function at once, on `sample` examples, or under `--soak` on `whole`."""

    def tried(*strategies, sample=40, whole=1000):
        return lambda test: settings(max_examples=whole if soak else sample)(given(*strategies)(test))()

    return tried


@pytest.fixture
def complices(tmp_path):
    """A scratch copy of the real game in French and English, to break."""
    return GameCopy.of(REPOSITORY / "cards/complices", tmp_path)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command line in the test's own folder. An exception that escapes fails the test."""
    monkeypatch.chdir(tmp_path)

    def run_command(*arguments, input=None):
        return CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)

    return run_command


@pytest.fixture(scope="session")
def browser():
    program = need(*_BROWSERS)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=_BROWSER_FLAGS, timeout=PATIENCE * 1000
        )
