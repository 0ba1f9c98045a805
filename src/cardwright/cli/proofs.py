"""The proofs that `build --proof` adds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from cardwright.cli.diagnostics import tell_errors
from cardwright.model.diagnostics import ContentError
from cardwright.model.wording import counted
from cardwright.workflows.sources import Source
from cardwright.workflows.translating.proofs import write_proofs


@contextmanager
def then_proofs(sources: Sequence[Source], languages: Sequence[str], paper: str, out: str) -> Iterator[None]:
    """Writes the proofs after the build, even if errors in the game stop that. Bad usage writes nothing."""
    status = 0
    try:
        yield
    except ContentError as error:
        tell_errors(error.diagnostics)
        status = 1
    except click.exceptions.Exit as told:
        status = told.exit_code
    for proof in write_proofs(*sources, out=out, languages=languages, paper=paper):
        for note in proof.notes:
            click.echo(note)
        click.echo(
            f"Proof: {proof.path}, {counted(proof.pages, 'page')}, {counted(proof.problems, 'problem')}"
        )
    raise click.exceptions.Exit(status)
