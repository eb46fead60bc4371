"""Turns what a student's code raised into a few words about their own line, and the cure."""

from __future__ import annotations

from picofair_portable.hints import desktop_only, imports, syntax_errors
from picofair_portable.hints.spelling import FINISH, advice
from picofair_portable.instrumentation.monitor import PATIENCE_S, Stuck, TooDeep
from picofair_portable.interpreter.pico_modules import MissingModule, NeedsABoard, plain_name
from picofair_portable.source.source import locate
from picofair_portable.source.tree import LOOPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node

    # Its file if that is the project's, its line, its file's path and its function.
    Call = tuple[Source | None, int, str, str]

STUCK = f"stuck for {PATIENCE_S} seconds, which restarts a real board"
ENDED = f"{STUCK}; look for one huge calculation"  # when no count could stop it
FORGOT_SELF = "forgot-self"
_NO_SUCH_FILE = (2, 44)  # ENOENT, and what the WebAssembly build has for it
_A_LONG_LOOP_US = 1_000_000
_TYPES = {it.__name__: it for it in (str, list, dict, set, tuple)}
# Words in Python's own complaint, whichever Python it is, and what to do about it.
_CURES = (
    (("flush",), "a Pico's print has no flush; leave that out"),
    (
        ("only slices with step=1",),
        "desktop Python can slice text or a tuple with a step, but a Pico cannot; make a list of "
        'it first, as in "".join(list(text)[::-1])',
    ),
    (
        ("doesn't take keyword arguments",),
        "a Pico's built-ins take fewer named arguments than desktop Python's; leave the names out",
    ),
    (("index out of range",), "the first item is [0], so the last is at len(items) - 1"),
    (("by zero",), "see that what you divide by cannot be 0"),
    (("indices must be int", "convert float to int"), "divide with //, or use int()"),
    (
        ("to str implicitly", "concatenate str", "'int', 'str'", "'str', 'int'", "'int' and 'str'"),
        "turn the number into text with str(), or the text into a number with int()",
    ),
    (
        ("'int' object isn't iterable", "'int' object is not iterable"),
        "count with range(), as in: for i in range(10):",
    ),
    (("item assignment",), "a tuple or a string cannot be changed; use a list"),
    (("'bound_method'", "'method'", "'function'"), "call it with brackets, as in self.get_fuel()"),
    (("'NoneType'",), "something here is None, which is what a method gives if it has no return"),
    (("maximum recursion depth",), "a method calls itself without end"),
)


def parse_traceback(traceback: str, sources: dict[str, Source]) -> list[Call]:
    """Each call in a traceback, outermost first."""
    calls = []
    for row in traceback.split("\n"):
        path, found, place = row.rpartition('", line ')
        if found and row.startswith('  File "'):
            path, (line, _, function) = path[len('  File "') :], place.partition(", in ")
            calls.append((sources.get(path), int(line), path, function))
    return calls


def explain(error: BaseException, calls: list[Call], sandbox: Sandbox) -> GameError:
    own = sandbox.own or list(sandbox.sources.values())
    places = [(it[0], it[1]) for it in calls if it[0] and it[0] in own]
    if type(error).__name__ == "Unfinished":  # an exercise's own files say what is missing
        source, line = locate(own, *error.args[1:])
        function = source and error.args[2:] and source.definition(*error.args[1:])
        prints = (
            source
            and function
            and error.args[0].endswith("gives None")
            and printing(source, function)
        )
        return _hider(own) or prints or (source or own[0]).fault(line, error.args[0])
    if isinstance(error, TypeError) and (fault := _miscalled(error, own, places)):
        return fault
    places = places or [(it[0], it[1]) for it in calls if it[0]]
    if isinstance(error, TooDeep) and places[1:]:
        places.pop()  # the call is at fault, not the line that it would have begun with
    source, line = places[-1] if places else (own[0], None)
    is_long = sandbox.monitor.spent_us() > _A_LONG_LOOP_US
    # WebAssembly frees nothing inside a call, so an endless loop may fill it up first.
    if isinstance(error, Stuck) or (isinstance(error, MemoryError) and is_long):
        cure = "do a little in each update() rather than loop or sleep"
        source, line = _endless(places, sandbox) or (source, line)
        cure = "see that each loop can end" if sandbox.project["exercise"] else cure
        return source.fault(line, f"{STUCK}; {cure}", "endless-loop")
    if isinstance(error, MissingModule):
        return source.fault(line, str(error), desktop_only.CODE if "desktop" in str(error) else "")
    if isinstance(error, (NameError, AttributeError)):
        return _missing(error, source, line, sandbox)
    if "'NoneType'" in str(error) and (fault := _printed_instead(source, line, own)):
        return fault
    fault = source.fault(line, _stopped(error, sandbox) or _with_its_cure(error))
    fault.needs_a_board = isinstance(error, NeedsABoard)
    return fault


def error_line(error: BaseException) -> str:
    """The last line of a traceback."""
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def printing(source: Source, function: Node) -> GameError | None:
    """For a function that was expected to give something."""
    prints = [it for it in function.walk("Call") if it.parts[0].dotted() == "print"]
    gives = [it for it in function.walk("Return") if it.parts and it.parts[0] not in prints]
    if not prints or gives:
        return None
    cause = f"{function.text} prints its answer, and so gives None; write return in place of print"
    return source.fault(prints[-1].line, cause, "printing")


def _with_its_cure(error: BaseException) -> str:
    if isinstance(error, KeyError):
        return f"{error_line(error)}; the dict has no such key, so add it, or ask with `in` first"
    cures = [cure for signs, cure in _CURES if any(it in str(error) for it in signs)]
    return "; ".join([error_line(error)] + cures[:1])


def _stopped(error: BaseException, sandbox: Sandbox) -> str | None:
    is_a_game = not sandbox.project["exercise"]
    if isinstance(error, TooDeep):
        cause = (
            f"calls nest {error.args[0] + 1} deep here, and a Pico allows {error.args[0]} at most"
        )
        return f"{cause}; in place of a method that calls itself, loop over a list of what is to do"
    if isinstance(error, (SystemExit, KeyboardInterrupt)):
        if is_a_game:
            return f"a game cannot exit, as {type(error).__name__} would; {FINISH}"
        return "the code exits; only a driver outside the class may do that"
    if isinstance(error, EOFError):
        if is_a_game:
            return f"{error}; write press(self, button) instead"
        return f"{error}, which only a driver outside the class may do"
    if isinstance(error, NeedsABoard):
        return str(error)
    if isinstance(error, MemoryError):
        return "MemoryError: this takes far more memory than a Pico has"
    if isinstance(error, OSError) and error.errno in _NO_SUCH_FILE:
        return (
            "OSError: no such file came with the game; put it beside this one and write its whole "
            "name in quotes, or give the game's folder in place of its file"
        )
    return None


def _hider(own: list[Source]) -> GameError | None:
    """The line that gives a field the name of one of its class's methods."""
    for source in own:
        for node in source.tree.walk("Attribute"):
            kind = node.scope and node.scope.scope
            if kind and node.is_target() and node.dotted() == f"self.{node.text}":
                methods = [it for it in kind.all("body") if it.kind == "FunctionDef"]
                if any(it.text == node.text and not it.one("decorator_list") for it in methods):
                    cause = f"self.{node.text} is a method; give this field another name"
                    return source.fault(node.line, cause, "field-hides-method")
    return None


def _miscalled(
    error: BaseException, own: list[Source], places: list[tuple[Source, int]]
) -> GameError | None:
    """A method that lacks its `self`, or takes other arguments than it is given."""
    words = str(error)
    if "callable" in words:
        return _hider(own)
    if "argument" not in words:
        return None
    name = words.partition("(")[0].rpartition(".")[2]
    for source in own:
        for node in source.tree.walk("FunctionDef"):
            given = [it.text for it in node.all("args")]
            is_method = node.parent.kind == "ClassDef" and not node.one("decorator_list")
            if node.text == name and is_method and given[:1] != ["self"]:
                cure = f"write def {name}({', '.join(['self'] + given)}):"
                return source.fault(node.line, f"a method needs self first; {cure}", FORGOT_SELF)
            if node.text == name and not places:
                cause = f"{error_line(error)}; give it the parameters that the handout shows"
                return source.fault(node.line, cause, "parameters")
    return None if any(f"def {name}(" in it.text for it in own) else _constructor(own)


def _constructor(own: list[Source]) -> GameError | None:
    found = [
        it for source in own for it in syntax_errors.suspects(source) if "__init__" in it.cause
    ]
    return found[0] if found else None


def _printed_instead(source: Source, line: int | None, own: list[Source]) -> GameError | None:
    statements = source.statements_on(line or 0)
    around = statements[-1].scope or source.tree if statements else None
    called = (
        [it.parts[0].text for it in around.walk("Call") if it.parent.kind != "Expr"]
        if around
        else []
    )
    for other in own:
        for function in other.tree.walk("FunctionDef"):
            if function.text in called and (fault := printing(other, function)):
                return fault
    return None


def _missing(error: BaseException, source: Source, line: int | None, sandbox: Sandbox) -> GameError:
    """For a name that is not there. Both Pythons quote it last, after its owner."""
    words, own = str(error), sandbox.own
    if "local variable" in words:
        return _unset(error, source, line)
    quoted = words.replace("isn't", "is not").split("'")[1::2]
    if not quoted:
        return source.fault(line, error_line(error))
    name, owner = quoted[-1], quoted[0]
    if isinstance(error, AttributeError):
        if words.startswith("module") and owner in sandbox.loaded:
            return source.fault(line, error_line(error) + advice(name, dir(sandbox.loaded[owner])))
        if words.startswith("module") and (plain_name(owner) or owner == "picofair"):
            cause = imports.no_name(sandbox.modules, owner, name) or error_line(error)
            return source.fault(line, cause, desktop_only.CODE)
        return _no_member(error, source, line, own, owner, name)
    if name in ("exit", "quit"):
        return source.fault(line, _stopped(SystemExit(), sandbox) or "")
    if gap := desktop_only.missing_name("", name):
        return source.fault(line, gap, desktop_only.CODE)
    if plain_name(name):
        return source.fault(
            line, f"{error_line(error)}; begin the file with: import {name}", "imports"
        )
    kinds = [it for it in source.statements_on(line or 0) if it.kind == "ClassDef"]
    if kinds and name in _members(kinds[-1]):
        return source.fault(line, f"{error_line(error)}; write self.{name}", FORGOT_SELF)
    for other in own:
        if other is not source and other.definition(name):
            cure = f"begin the file with: from {other.name[:-3].replace('/', '.')} import {name}"
            return source.fault(line, f"{error_line(error)}; {cure}", "imports")
    names = {it.binds() for it in source.tree.walk()} | {"print", "range", "True", "False", "None"}
    hint = advice(name, names) or "; give it a value first, or if it is text, put it in quotes"
    return source.fault(line, error_line(error) + hint, "misspelt")


def _no_member(
    error: BaseException, source: Source, line: int | None, own: list[Source], owner: str, name: str
) -> GameError:
    homes = [it for it in own if it.definition(owner)]
    if not homes:
        if gap := desktop_only.missing_name(owner, name):
            return source.fault(line, gap, desktop_only.CODE)
        hint = advice(f"{owner}.{name}", dir(_TYPES[owner]) if owner in _TYPES else ())
        return source.fault(line, error_line(error) + hint if hint else _with_its_cure(error))
    kind = homes[0].definition(owner)
    if fault := _constructor(homes[:1]):
        return fault
    if name in _members(kind):
        cure = "it is given its value later, or in another method; set it as the object starts"
        return source.fault(line, f"{error_line(error)}; {cure}", "unset-field")
    for node in kind.walk("Name"):
        if node.binds() == name and node.parent.kind == "Assign" and node.scope is not kind:
            cause = f"{name} is forgotten as this method ends; write self.{name} to keep it"
            return homes[0].fault(node.line, cause, FORGOT_SELF)
    for node in homes[0].tree.walk("FunctionDef"):
        if (
            node.text == name
            and node.scope is not kind
            and not (node.scope and node.scope.kind == "ClassDef")
        ):
            cause = f"{name} is not a method of {owner}; indent it just as far as the others"
            return homes[0].fault(node.line, cause, "indenting")
    return source.fault(line, error_line(error) + advice(name, _members(kind)), "misspelt")


def _unset(error: BaseException, source: Source, line: int | None) -> GameError:
    """MicroPython does not say which variable."""
    statements = source.statements_on(line or 0)
    kinds = [it for it in statements if it.kind == "ClassDef"]
    outside = {it.binds() for it in source.tree.walk() if not it.scope}
    for node in statements[-1].walk("Name") if statements else ():
        if node.scope and any(it.binds() == node.text for it in node.scope.walk("Name")):
            if kinds and node.text in _members(kinds[-1]):
                return source.fault(
                    line, f"{error_line(error)}; write self.{node.text}", FORGOT_SELF
                )
            if node.text in outside:
                cure = f"begin the function with: global {node.text}"
                return source.fault(line, f"{error_line(error)}; {cure}", "global")
    return source.fault(
        line, f"{error_line(error)}; give it a value first, or keep it on self", FORGOT_SELF
    )


def _members(kind: Node) -> set[str]:
    """A class's fields, constants and methods."""
    fields = [it for it in kind.walk("Attribute") if it.is_target() and it.parts[0].text == "self"]
    return {it.text for it in fields} | {it.binds() for it in kind.walk() if it.scope is kind}


def _endless(places: list[tuple[Source, int]], sandbox: Sandbox) -> tuple[Source, int] | None:
    """Time runs out at any line, but the cause is the outermost loop that was still going round."""
    monitor = sandbox.monitor
    turning = [monitor.sites[it][1] for it in monitor.turning]
    loops = [(source, it) for source, line in places for it in source.statements_on(line)]
    loops = [it for it in loops if it[1].kind in LOOPS]
    going = [it for it in loops if it[1] in turning] or loops
    going = [it for it in going if it[1].kind == "While"] or going
    return (going[0][0], going[0][1].line) if going else None
