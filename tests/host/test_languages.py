"""Catalogues, and the commands that take a language."""

import json
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from picofair_desktop import PicofairError, exercises
from picofair_desktop.cli import main
from picofair_desktop.languages import catalogues, extraction
from picofair_portable import messages
from picofair_portable.messages import message, plural, show

POLISH = """\
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\\n"

msgid "{count} file"
msgid_plural "{count} files"
msgstr[0] "{count} plik"
msgstr[1] "{count} pliki"
msgstr[2] "{count} plików"

msgid "Hello, {name}."
msgstr "{name}, cześć."

#, fuzzy
msgid "Unsure."
msgstr "Niepewne."
"""  # noqa: E501


@pytest.fixture
def polish(tmp_path):
    def use(text=POLISH, encoding="utf-8"):
        (tmp_path / "pl.po").write_bytes(text.encode(encoding))
        messages.use(catalogues.read(str(tmp_path / "pl.po")))

    yield use
    messages.use(None)


@pytest.mark.parametrize(
    ("count", "word"),
    [(1, "plik"), (2, "pliki"), (5, "plików"), (112, "plików"), (1001, "plików"), (1022, "pliki")],
)
def test_a_language_has_its_own_plural_forms(polish, count, word):
    polish()
    assert show(plural("{count} file", "{count} files", count)) == f"{count} {word}"


@pytest.mark.parametrize(("ending", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_what_is_missing_or_unsure_shows_in_english(polish, ending, encoding):
    polish(POLISH.replace("\n", ending), encoding)
    assert show(message("Hello, {name}.", name="{count}")) == "{count}, cześć."
    assert [show(message(text)) for text in ("Unsure.", "New.")] == ["Unsure.", "New."]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"{name}, cz', '"{imię}, cz', r"line 13: only \{name\} may be in braces"),
        ('"{name}, cz', '"{name, cz', "line 13"),
        ("Language: pl", "Language: ", "names no language"),
        ('msgid "Unsure', 'msgud "Unsure', "cannot be read"),
    ],
)
def test_a_broken_catalogue_is_refused(polish, old, new, words):
    with pytest.raises(PicofairError, match=words):
        polish(POLISH.replace(old, new))


def test_an_unknown_language_lists_ours(capsys):
    assert main(["check", "a.py", "--language", "xx"]) == 1
    assert "give en, es, or a .po file" in capsys.readouterr().err


def test_the_template_is_up_to_date():
    with catalogues.TEMPLATE.open("rb") as file:
        listed = {entry.id for entry in read_po(file) if entry.id}
    assert listed == {entry.id for entry in extraction.template() if entry.id}, "make catalogues"


def test_spanish_is_whole_and_keeps_every_slot():
    texts = catalogues.read("es")["texts"]
    with catalogues.TEMPLATE.open("rb") as file:
        listed = [entry.id for entry in read_po(file) if entry.id]
    for english in [(text,) if isinstance(text, str) else text for text in listed]:
        slots = set(catalogues.SLOT.findall(english[-1]))
        assert set(catalogues.SLOT.findall(texts[english[0]][-1])) == slots, english


@pytest.mark.usefixtures("warm_checker")
def test_a_starter_and_its_feedback_are_translated_but_not_its_marks(tmp_path, capsys):
    file = tmp_path / "mine.py"
    assert main(["new", str(file), "--exercise", "lift", "--language", "es"]) == 0
    assert file.read_text("utf-8") != exercises.read("lift")[0]["starter"]
    assert '<html lang="es">' in Path(tmp_path / "mine-handout.htm").read_text("utf-8")
    file.write_text(exercises.read("lift")[1]["answer.py"].replace("_floor += 1", "_floor = 1"))
    capsys.readouterr()
    results = []
    for language in ("en", "es"):
        assert main(["check", str(file), "--json", "--language", language]) == 1
        results += json.loads(capsys.readouterr().out)["results"]
    english, spanish = [result["problems"][0].pop("message") for result in results]
    assert results[0] == results[1]
    assert "should give 2" in english and "should" not in spanish
