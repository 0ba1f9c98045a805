from support import small_game


def test_a_language_is_started_once_whatever_it_is_called(preview, tmp_path):
    running = preview(small_game(tmp_path / "farm", "- {title: Cow}"))
    answers = [running.ask("start-language", language=name) for name in ("Brazilian Portuguese", "pt-br")]
    assert [(each["file"], each["existed"]) for each in answers] == [
        ("locales/pt_BR.po", False),
        ("locales/pt_BR.po", True),
    ]
    assert running.ask("start-language", 422, language="English")["code"] == "source-language"
