"""Reads a language's .po file, and translates longer texts with it."""

import gettext
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from picofair_portable.errors import PicofairError
from picofair_portable.messages import translated
from picofair_portable.types import Catalogue

if TYPE_CHECKING:
    from babel.messages import Message

FOLDER = Path(__file__).parent
TEMPLATE = FOLDER / "picofair.pot"
ENGLISH = "en"
SHIPPED = tuple(sorted(file.stem for file in FOLDER.glob("*.po")))
SLOT = re.compile(r"\{\w+\}")
_PARAGRAPH = re.compile(r"^```.*?^```$|(?:^[^\n]*\S[^\n]*(?:\n(?!```)|\Z)?)+", re.M | re.S)
_COMMENT = re.compile(r'(?<=# )[^"\'\n]*[A-Za-z].*|(?<=""")[^"\n]+(?=""")')


def read(language: str) -> Catalogue | None:
    """Return the catalogue for one of our languages, or for a path. English has none."""
    if language == ENGLISH:
        return None
    from babel import UnknownLocaleError  # slow to import
    from babel.messages.pofile import PoFileError, read_po

    path = FOLDER / f"{language}.po" if language in SHIPPED else Path(language)
    if path.suffix != ".po" or not path.is_file():
        choices = ", ".join((ENGLISH, *SHIPPED))
        raise PicofairError(f"there is no language {language}: give {choices}, or a .po file")
    try:
        lines = path.read_text("utf-8-sig").splitlines(keepends=True)
        po = read_po(lines, abort_invalid=True)
        form_of = gettext.c2py(po.plural_expr)
        forms = [int(form_of(count)) for count in range(200)]
    except UnicodeDecodeError:
        raise PicofairError(f"{path} is not UTF-8: set its charset to that in Poedit") from None
    except (PoFileError, UnknownLocaleError, ValueError, ArithmeticError) as error:
        raise PicofairError(f"{path} cannot be read: {error}") from None
    if not po.locale:
        raise PicofairError(f"{path} names no language that is known: set one in Poedit")
    texts = {}
    for entry in po:
        translations = _listed(entry.string)
        if entry.id and all(translations) and not entry.fuzzy:
            _check_slots(entry, path)
            texts[_listed(entry.id)[0]] = translations
    code = str(po.locale).replace("_", "-")
    name = po.locale.get_display_name() or code
    return {"code": code, "name": name[0].upper() + name[1:], "forms": forms, "texts": texts}


def paragraphs(markdown: str) -> Iterator[str]:
    """Yield the pieces of a handout that are translated one at a time."""
    return (piece.rstrip("\n") for piece in _PARAGRAPH.findall(markdown) if not _is_code(piece))


def comments(code: str) -> list[str]:
    return _COMMENT.findall(code)


def translate_markdown(markdown: str) -> str:
    def paragraph(found: re.Match[str]) -> str:
        text = found[0].rstrip("\n")
        return translated(text) + found[0][len(text) :]

    return _PARAGRAPH.sub(paragraph, markdown)


def translate_comments(code: str) -> str:
    return _COMMENT.sub(lambda found: " ".join(translated(found[0]).splitlines()), code)


def _is_code(piece: str) -> bool:
    return piece.startswith("```")


def _listed(text: object) -> list[str]:
    return [str(part) for part in text] if isinstance(text, list | tuple) else [str(text or "")]


def _check_slots(entry: "Message", path: Path) -> None:
    """Refuse a translation whose braces could not be filled in."""
    english = " ".join(_listed(entry.id))
    known = set(SLOT.findall(english))
    for translation in _listed(entry.string) if known else ():
        rest = SLOT.sub(lambda slot: "" if slot[0] in known else slot[0], translation)
        if any(brace in rest and brace not in SLOT.sub("", english) for brace in "{}"):
            raise PicofairError(
                f"{path}, line {entry.lineno}: only {', '.join(sorted(known))} may be in braces"
            )
