from uuid import uuid4

import pytest
from support import write


@pytest.fixture
def install_rules(tmp_path, monkeypatch):
    """Installs a module's `RULES` through an entry point, as a package would. Gives the rule set's name."""

    def install(code):
        module = f"trial_{uuid4().hex}"  # each name is loaded only once
        write(tmp_path / f"site/{module}.py", code)
        record = tmp_path / f"site/{module}-1.dist-info"
        write(record / "METADATA", f"Name: {module}\nVersion: 1\n")
        write(record / "entry_points.txt", f"[cardwright.rules]\n{module} = {module}:RULES\n")
        monkeypatch.syspath_prepend(record.parent)
        return module

    return install
