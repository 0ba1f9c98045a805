"""Two versions of a small game, and a way to commit one."""

from programs import run_program

BEFORE = """
    - {id: ant, title: Ant, text: Carry a crumb., back: Bug}
    - {id: bee, title: Bee, text: Visit two flowers., copies: 2}
    - {id: cat, title: Cat, copies: 2}
    - {id: dog, title: Dog, copies: 3}
    - {id: eel, title: Eel}
"""


AFTER = """
    - {id: fox, title: Fox}
    - {id: dog, title: Dog}
    - {id: cat, title: Cat, copies: 5}
    - {id: bee, title: Bee, text: Visit three flowers., copies: 2}
    - {id: ant, title: Ant, text: Carry a crumb., back: Bug, tags: [small]}
"""


def commit(folder):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Cards"]):
        run_program("git", *identity, *arguments, cwd=folder)
