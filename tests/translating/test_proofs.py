from itertools import pairwise

from pdfs import page_sizes, text_between


def words_by_column(path):
    """The text in each of the three columns of the first page, from the left."""
    width, _ = page_sizes(path)[0]
    return [text_between(path, *edges) for edges in pairwise((0, width * 0.33, width * 0.62, width))]


def test_a_proof_has_the_source_then_the_translation_then_its_problems_even_with_errors(german, tmp_path):
    german.fill({"canon.text": "Der Herzog zahlt."})
    result = german.run("build", german.folder, "--proof")
    assert (result.exit_code, "proof.pdf" in result.output) == (1, True)
    assert [path.name for path in (tmp_path / "build").rglob("*.pdf")] == ["proof.pdf"]
    source, translation, problems = words_by_column(tmp_path / "build/game/de/proof.pdf")
    assert "Le Duc paie" in source
    assert "Der Herzog zahlt." in translation
    assert f"lost-placeholder de.po:{german.line('canon.text')}" in problems


def test_a_sound_build_keeps_its_proof_beside_its_cards(german, tmp_path):
    for _ in range(2):
        assert german.run("build", german.folder, "--lang", "de", "--proof").exit_code == 0
    assert {"cards.pdf", "proof.pdf"} <= {path.name for path in (tmp_path / "build/game/de").iterdir()}


def test_bad_usage_writes_no_proof(german, tmp_path):
    result = german.run("build", german.folder, "--proof", "--paper", "napkin")
    assert (result.exit_code, list(tmp_path.rglob("*.pdf"))) == (2, [])
