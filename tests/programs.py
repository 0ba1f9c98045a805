"""Other processes: the installed programs that some tests need, and cardwright itself."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import PATIENCE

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


def run_process(*command, packages=None, variables=None, **options):
    """It may fail, and its output is text. Python looks in the folder `packages` first."""
    path = os.pathsep.join(map(str, filter(None, [packages, os.environ.get("PYTHONPATH")])))
    python = {"PYTHONPATH": path, "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    environment = os.environ | python | (variables or {})
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", **options)


def run_capped(*command, file_size=None, **options):
    """With 1 GB of memory. The cap on time only stops a run that would never end."""
    resource = pytest.importorskip("resource")
    limits = {resource.RLIMIT_AS: 10**9, resource.RLIMIT_CPU: PATIENCE, resource.RLIMIT_FSIZE: file_size}

    def cap():
        for kind, most in limits.items():
            if most:
                resource.setrlimit(kind, (most, most))

    return run_process(*command, preexec_fn=cap, **options)


def save_with_libreoffice(file, kind, folder):
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    run_program("soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder, file)
