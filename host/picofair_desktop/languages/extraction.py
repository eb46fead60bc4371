"""Finds every text that a student reads, and brings the template and the .po files up to date."""

import ast
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from bs4 import BeautifulSoup

from picofair import kits
from picofair_desktop import api_help, examples, exercises
from picofair_desktop.languages import catalogues

Text = str | tuple[str, ...]  # English, or its singular and its plural

_ROOT = Path(__file__).parents[3]
_PAGE = "host/picofair_desktop/web/page"
_NEW = "host/picofair_desktop/commands/new.py"  # the one command that a student reads much of
_CODE = ("portable/**/*.py", "exercises/**/*.py", _NEW, f"{_PAGE}/**/*.ts")
_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_CALL = re.compile(rf"(?<![\w.])(t|plural)\(\s*({_STRING})(?:,\s*({_STRING}))?")
_ATTRIBUTES = ("title", "aria-label", "placeholder", "alt", "data-empty")  # as in language.ts
_UNCHANGING = datetime(2026, 12, 31, tzinfo=UTC)  # so that only new text changes the files


def template() -> Catalog:
    found = Catalog(project="Picofair", creation_date=_UNCHANGING, fuzzy=False)
    found.header_comment = "# All that a student reads in Picofair. See docs/languages.md."
    for text, where in _texts():
        if any(map(str.isalpha, catalogues.SLOT.sub("", "".join(text)))):
            entry = found.add(text, locations=[(where, 0)])
            entry.flags.clear()  # or a per cent sign is taken for a slot
    return found


def _texts() -> Iterator[tuple[Text, str]]:
    for path in sorted(path for pattern in _CODE for path in _ROOT.glob(pattern)):
        for text in _in_python(path) if path.suffix == ".py" else _in_typescript(path):
            yield text, path.relative_to(_ROOT).as_posix()
    page = BeautifulSoup((_ROOT / _PAGE / "index.html").read_text("utf-8"), "html.parser")
    assert page.body
    for unread in page.body.select("script, noscript, [translate=no]"):
        unread.decompose()
    labels = [str(tag.get(name, "")) for tag in page.body.select("*") for name in _ATTRIBUTES]
    for text in [*page.body.stripped_strings, *labels]:
        yield " ".join(text.split()), f"{_PAGE}/index.html"
    for text in api_help.texts():
        yield text, "the API's help"
    for kit in kits.KITS:
        yield kit["description"], "a kit"
    for code in examples.starters():
        yield from ((text, "a new project") for text in catalogues.comments(code))
    for named in exercises.course([*exercises.NAMES, *exercises.COURSES]):
        record = exercises.read(named)[0]
        texts = [*catalogues.paragraphs(record["handout"]), *catalogues.comments(record["starter"])]
        yield from ((text, f"exercises: {record['name']}") for text in texts)


def _in_python(path: Path) -> Iterator[Text]:
    """Babel's own extractor misses a message that is inside another."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(
                ast.Name("plural"), [ast.Constant(str(one)), ast.Constant(str(many)), *_]
            ):
                yield one, many
            case ast.Call(
                ast.Name("message" | "translated" | "rule"), [ast.Constant(str(text)), *_]
            ):
                yield text


def _in_typescript(path: Path) -> Iterator[Text]:
    """Yield what `t` and `plural` are given. Python reads a plain string as TypeScript does."""
    for call, first, second in _CALL.findall(path.read_text("utf-8")):
        one = ast.literal_eval(first)
        yield (one, ast.literal_eval(second)) if call == "plural" else one


def _write(catalog: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    found = template()
    _write(found, catalogues.TEMPLATE)
    for path in sorted(catalogues.FOLDER.glob("*.po")):
        with path.open("rb") as file:
            catalog = read_po(file)
        catalog.update(found, no_fuzzy_matching=True)
        _write(catalog, path)
        missing = [entry for entry in catalog if not (entry.string and all(entry.string))]
        print(f"{path.name}: {len(missing)} of {len(catalog)} texts have no translation")


if __name__ == "__main__":
    main()
