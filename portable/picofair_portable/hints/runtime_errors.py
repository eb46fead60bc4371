"""Turns what a student's code raised into a fault at their own line, with a hint."""

from __future__ import annotations

from picofair_portable.hints import missing_names, suspects
from picofair_portable.hints.common_errors import hint_for, with_hint
from picofair_portable.instrumentation.monitor import TIME_LIMIT_S, Stuck, TooDeep
from picofair_portable.interpreter.pico_modules import MissingModule, NeedsABoard
from picofair_portable.messages import message, sentences, verbatim
from picofair_portable.source.faults import GameError
from picofair_portable.source.source import locate
from picofair_portable.source.tree import LOOPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node
    from picofair_portable.types import Message

    Line = tuple[Source, int]

_STUCK = message(
    "The code was stuck for {seconds} seconds, which restarts a real board.", seconds=TIME_LIMIT_S
)
# For when no hook could stop the code, and its whole interpreter was ended.
TIMED_OUT = sentences(_STUCK, message("Look for one very big calculation."))
_NO_SUCH_FILE = (2, 44)  # ENOENT, and what the WebAssembly build has for it
_A_LONG_LOOP_US = 1_000_000


def parse_traceback(traceback: str, sources: dict[str, Source]) -> list[Line]:
    """Return the lines of a traceback that are in these files, outermost first."""
    lines = []
    for row in traceback.split("\n"):
        start, _, end = row.rpartition('", line ')
        path = start[len('  File "') :]
        if start.startswith('  File "') and path in sources:
            lines.append((sources[path], int(end.partition(",")[0])))
    return lines


def explain(error: BaseException, traceback: list[Line], sandbox: Sandbox) -> GameError:
    """Return the fault to show for an error. It is in the student's own files if it can be."""
    own = sandbox.own or list(sandbox.sources.values())
    is_a_game = not sandbox.project["exercise"]
    if type(error).__name__ == "Unfinished":  # the class is in exercises/student_classes.py
        return _unfinished(own, getattr(error, "words", None), *error.args)
    lines = [(source, line) for source, line in traceback if source in own]
    if isinstance(error, TypeError) and (fault := _bad_call(error, own, lines)):
        return fault
    lines = lines or list(traceback)
    if isinstance(error, TooDeep) and lines[1:]:
        lines.pop()  # the call is at fault, not the line that it would have begun with
    source, line = lines[-1] if lines else (own[0], None)
    # WebAssembly frees nothing inside a call, so an endless loop may fill it up first.
    is_long = sandbox.monitor.spent_us() > _A_LONG_LOOP_US
    if isinstance(error, Stuck) or (isinstance(error, MemoryError) and is_long):
        source, line = _endless_loop(lines, sandbox) or (source, line)
        hint = message("Make sure that each loop can end.")
        if is_a_game:
            hint = message("Do a little in each update(). Do not loop or sleep there.")
        return source.fault(line, sentences(_STUCK, hint), "endless-loop")
    if isinstance(error, MissingModule):
        cause = error.args[0]
        if isinstance(cause, GameError):
            return source.fault(line, cause.message, cause.code)
        return source.fault(line, verbatim(str(cause)))
    if isinstance(error, NameError) and missing_names.quoted(error) in (["exit"], ["quit"]):
        error = SystemExit()  # which is what they would raise, if a Pico had them
    if isinstance(error, (NameError, AttributeError)):
        return missing_names.explain(error, source, line, sandbox)
    if "'NoneType'" in str(error) and (fault := _printed_result(source, line, own)):
        return fault
    fault = source.fault(line, _not_allowed(error, is_a_game) or with_hint(error, hint_for(error)))
    fault.needs_a_board = isinstance(error, NeedsABoard)
    return fault


def printing(source: Source, function: Node) -> GameError | None:
    """Return a fault if a function that should return a value prints it instead."""
    prints = [call for call in function.walk("Call") if call.parts[0].dotted() == "print"]
    returned = [node.parts[0] for node in function.walk("Return") if node.parts]
    if not prints or any(value not in prints for value in returned):
        return None
    cause = message(
        "{function} prints its answer, and so gives None. Write return in place of print.",
        function=function.text,
    )
    return source.fault(prints[-1].line, cause, "printing")


def _unfinished(own: list[Source], words: Message | None, english: str, *names: str) -> GameError:
    """Place what an exercise's own files say is missing from a class, or from its method."""
    source, line = locate(own, *names)
    source = source or own[0]
    fault = _hidden_method(own)
    method = source.definition(*names) if names[1:] else None
    if not fault and method and english.endswith(repr(None)):  # they quote what it returned
        fault = printing(source, method)
    return fault or source.fault(line, words or verbatim(english))


def _not_allowed(error: BaseException, is_a_game: bool) -> Message | None:
    """Return what to say of something that a Pico, or the emulator, cannot do."""
    if isinstance(error, TooDeep):
        return message(
            "Calls nest {depth} deep here, and a Pico allows {most} at most. Do not make a "
            "method call itself. Use a loop.",
            depth=error.args[0] + 1,
            most=error.args[0],
        )
    if isinstance(error, (SystemExit, KeyboardInterrupt)):
        if is_a_game:
            return message(
                "A game cannot exit, as {error} would. Call self.finish(text) to end a game.",
                error=type(error).__name__,
            )
        return message("The code exits. Only code outside the class may do that.")
    if isinstance(error, EOFError):
        if is_a_game:
            return message(
                "A Game cannot wait for input(). Use press(self, button), or write a script."
            )
        return message("The code calls input(), but nothing is typed here.")
    if isinstance(error, NeedsABoard):
        return verbatim(str(error))
    if isinstance(error, MemoryError):
        return message("MemoryError: This takes much more memory than a Pico has.")
    if isinstance(error, OSError) and error.errno in _NO_SUCH_FILE:
        return message(
            "OSError: No such file came with the game. Put it next to this file, and write its "
            "whole name in quotes. Or open the game's folder, not its file."
        )
    return None


def field_hides_method(source: Source, field: Node) -> GameError:
    """Return the fault of a line that gives a field a method's name."""
    cause = message("self.{name} is a method. Give this field another name.", name=field.text)
    return source.fault(field.line, cause, "field-hides-method")


def _hidden_method(own: list[Source]) -> GameError | None:
    """Find a field that has the name of one of its class's methods."""
    for source in own:
        for field in source.tree.walk("Attribute"):
            owner = field.scope and field.scope.scope
            if owner and field.is_target() and field.dotted() == f"self.{field.text}":
                methods = [node for node in owner.all("body") if node.kind == "FunctionDef"]
                if field.text in [node.text for node in methods if not node.one("decorator_list")]:
                    return field_hides_method(source, field)
    return None


def _bad_call(error: TypeError, own: list[Source], lines: list[Line]) -> GameError | None:
    """Find a method that lacks its `self`, or takes other arguments than it is given."""
    if "callable" in str(error):
        return _hidden_method(own)
    if "argument" not in str(error):
        return None
    name = str(error).partition("(")[0].rpartition(".")[2]
    for source in own:
        for function in [node for node in source.tree.walk("FunctionDef") if node.text == name]:
            parameters = [parameter.text for parameter in function.all("args")]
            is_method = function.parent.kind == "ClassDef" and not function.one("decorator_list")
            if is_method and parameters[:1] != ["self"]:
                cause = message(
                    "A method needs self first. Write def {name}({parameters}):",
                    name=name,
                    parameters=", ".join(["self"] + parameters),
                )
                return source.fault(function.line, cause, "forgot-self")
            if not lines:  # so the exercise made the call
                hint = message("Give it the parameters that the handout shows.")
                return source.fault(function.line, with_hint(error, hint), "parameters")
    if any(f"def {name}(" in source.text for source in own):
        return None
    return suspects.misnamed_constructor(own)


def _printed_result(source: Source, line: int | None, own: list[Source]) -> GameError | None:
    """Find a function that only prints, though its result is used near this line."""
    statements = source.statements_on(line or 0)
    if not statements:
        return None
    scope = statements[-1].scope or source.tree
    used = [call.parts[0].text for call in scope.walk("Call") if call.parent.kind != "Expr"]
    for other in own:
        for function in other.tree.walk("FunctionDef"):
            if function.text in used and (fault := printing(other, function)):
                return fault
    return None


def _endless_loop(lines: list[Line], sandbox: Sandbox) -> Line | None:
    """Return the outermost loop that was still going round. Time may run out at any line."""
    monitor = sandbox.monitor
    turning = [monitor.sites[site][1] for site in monitor.turning]
    loops = [(source, node) for source, line in lines for node in source.statements_on(line)]
    loops = [(source, node) for source, node in loops if node.kind in LOOPS]
    loops = [(source, node) for source, node in loops if node in turning] or loops
    loops = [(source, node) for source, node in loops if node.kind == "While"] or loops
    for source, node in loops:
        return source, node.line
    return None
