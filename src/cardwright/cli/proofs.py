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
def proofs_first(sources: Sequence[Source], languages: Sequence[str], paper: str, out: str) -> Iterator[None]:
    """Writes the proofs, and names them last, even if errors stop the build that goes in between."""
    proofs = write_proofs(*sources, out=out, languages=languages, paper=paper)
    try:
        yield
    except ContentError as error:
        tell_errors(error.diagnostics)
        raise click.exceptions.Exit(1) from error
    finally:
        for proof in proofs:
            click.echo(
                f"Proof: {proof.path}, {counted(proof.pages, 'page')}, {counted(proof.problems, 'problem')}"
            )
