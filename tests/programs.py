"""Other processes: the installed programs that some tests need, and cardwright itself."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CARDWRIGHT = (sys.executable, "-m", "cardwright")
PATH_WITH_CARDWRIGHT = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


def need(*names):
    """The path of the first that is installed. Without any, the test is skipped, but fails in CI."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{names[0]} is not installed")
    return path


def run_program(name, *arguments, **options):
    """It must succeed. Gives the finished process, whose output is bytes."""
    done = subprocess.run([need(name), *map(str, arguments)], capture_output=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done
