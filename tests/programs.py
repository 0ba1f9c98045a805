"""Other processes: the installed programs that some tests need, and cardwright itself."""

import atexit
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

import pytest
from support import PATIENCE

CARDWRIGHT = (sys.executable, "-m", "cardwright")
PATH_WITH_CARDWRIGHT = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs the shells, signals or limits of POSIX")


def need(*names):
    """The path of the first that is installed. Without any, the test is skipped, but fails in CI on Linux."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        is_required = os.environ.get("CI") == "true" and sys.platform == "linux"
        (pytest.fail if is_required else pytest.skip)(f"{names[0]} is not installed")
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
    """With 1 GB of memory, on Linux. The cap on time only stops a run that would never end."""
    if os.name != "posix":
        return run_process(*command, timeout=PATIENCE, **options)
    import resource

    memory = 10**9 if sys.platform == "linux" else None
    limits = {resource.RLIMIT_AS: memory, resource.RLIMIT_CPU: PATIENCE, resource.RLIMIT_FSIZE: file_size}

    def cap():
        for kind, most in limits.items():
            if most:
                resource.setrlimit(kind, (most, most))

    return run_process(*command, preexec_fn=cap, **options)


@cache
def _libreoffice_profile():
    """One for the whole run, as LibreOffice takes longer to make it than to save a file."""
    folder = mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def save_with_libreoffice(file, kind, folder):
    profile = f"-env:UserInstallation={_libreoffice_profile().as_uri()}"
    run_program("soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder, file)
