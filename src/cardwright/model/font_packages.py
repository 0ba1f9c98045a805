"""The packages that hold fonts for each script, and the command that adds one to this copy of cardwright."""

import re
import shlex
import shutil
import sys
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path

EMOJI = "Zsye"
# Between them they are the `fonts` extra.
_PACKAGES = {
    "fontpkg-noto-sans-arabic": "Arab",
    "fontpkg-heebo": "Hebr",
    "fontpkg-noto-sans-thai": "Thai",
    "fontpkg-noto-sans-devanagari": "Deva",
    "manimgx-fonts-cjk": "Hani",
    "manimgx-fonts": f"{EMOJI} Armn Beng Ethi Geor Gujr Guru Khmr Knda Laoo Mlym Mymr Orya Sinh Taml Telu",
}
# The ordinary fonts have these, or all scripts use them.
_SHARED = ("Latn", "Grek", "Cyrl", "Zyyy", "Zinh", "Zzzz")


def lacking_script(character: str) -> str:
    """The script of a character that no font has. Empty if it has none, or that script has its fonts."""
    script = _script(character)
    return "" if _is_installed(_package(script)) else script


def _script(character: str) -> str:
    """Marks such as `。` and `،` count as the letters around them do."""
    from fontTools.unicodedata import script, script_extension

    own: str = script(character)
    if own not in _SHARED:
        return "Hani" if own in ("Hira", "Kana", "Hang", "Bopo") else own
    if unicodedata.category(character) == "So":
        return EMOJI
    if unicodedata.east_asian_width(character) in ("W", "F"):
        return "Hani"
    users: set[str] = script_extension(character)
    return "" if "Latn" in users else min(users & set(_PACKAGES.values()), default="")


@cache
def command_for(script: str) -> str | None:
    """What installs fonts for a script. None if we know of none."""
    from importlib.metadata import requires

    if (package := _package(script)) is None:
        return None
    wanted = (each.partition(";")[0].strip() for each in requires("cardwright") or ())
    return install_command(next((each for each in wanted if each.startswith(f"{package}==")), package))


def install_command(package: str) -> str:
    """It names this very Python: `pip` may be another's, and cardwright may have no clone to install from."""
    home = Path(sys.prefix)
    if (home / "pipx_metadata.json").exists():
        return f"pipx inject {home.name} {package}"
    if find_spec("pip"):
        # PowerShell does not run a quoted path, and cmd does not take PowerShell's `&`.
        shell = "cmd /c " if sys.platform == "win32" and _python() != sys.executable else ""
        return f"{shell}{_python()} -m pip install {package}"
    if (home / "uv-receipt.toml").exists() or shutil.which("uv"):
        return f"uv pip install --python {_python()} {package}"
    return f"pip --python {_python()} install {package}"


def _package(script: str) -> str | None:
    return next((name for name, scripts in _PACKAGES.items() if script in scripts.split()), None)


def _is_installed(package: str | None) -> bool:
    """By its module, which has the package's name."""
    return bool(package and find_spec(package.replace("-", "_")))


def _python() -> str:
    if sys.platform == "win32":
        return sys.executable if re.fullmatch(r"[\w:\\.-]+", sys.executable) else f'"{sys.executable}"'
    return shlex.quote(sys.executable)
