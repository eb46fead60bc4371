"""Runs inside the WebAssembly MicroPython: a program as it is written, watched, or debugged."""

from picofair.console import Console
from picofair.screen import Screen
from picofair.settings import DEFAULTS
from picofair_portable.debugger import fields
from picofair_portable.debugger.tracer import Tracer
from picofair_portable.interpreter.on_micropython import MicroPython
from picofair_portable.projects.project import MAIN
from picofair_portable.sandbox.modules import Printed
from picofair_portable.sandbox.sandbox import Sandbox
from picofair_portable.sandbox.script import ScriptSandbox

python = MicroPython()
sandbox = None


def prepare(text, traced, is_a_script=False):
    """Put a program under watch. Returns whether its calls could be placed."""
    global sandbox
    project = {
        "name": "program",
        "files": {MAIN: text},
        "titles": {MAIN: "program.py"},
        "exercise": None,
    }
    kind = ScriptSandbox if is_a_script else Sandbox
    sandbox = kind(python, dict(project, traced=True) if traced else project, Printed())
    sandbox.prepare()
    return sandbox._texts[MAIN] != text


def printed_as_written(text):
    lines = []

    def note(*values):
        lines.append(" ".join(map(str, values)) + "\n")

    python.replace_builtins({"print": note})
    exec(python.compile(text, "program.py"), {"__name__": "program", "__file__": "program.py"})
    return "".join(lines)


def printed_under_watch(with_tracer):
    if with_tracer:
        Tracer(sandbox, {}, list, dict).run(lambda: sandbox.run("program"))
    else:
        sandbox.run("program")
    return sandbox.printed.take()


def ask_of_script(question, frame):
    """Run a script afresh, with no tracer until this frame, and then trace that."""
    sandbox.hook(dict(sandbox.monitor.calls, __seen__=None))
    sandbox.clear()
    games = [("program", lambda console, _options: sandbox.start(console))]
    console = Console(Screen(32, 8), 1, dict(DEFAULTS), {}, games)
    tasks = [lambda: console.start("program")] + [console.update] * frame
    for task in tasks[:-1]:
        sandbox.monitor.begin()
        task()
    sandbox.monitor.begin()
    tracer = Tracer(sandbox, question, lambda: fields.groups(sandbox, None), dict)
    tracer.run(tasks[-1])
    return dict(tracer.answer(), has_ended=console.result is not None)


def ask(question):
    """Import the program afresh, and trace a call of its `main`."""
    sandbox.hook(dict(sandbox.monitor.calls, __seen__=None))
    sandbox.monitor.begin()
    main = sandbox.run("program").main
    tracer = Tracer(sandbox, question, lambda: fields.groups(sandbox, None), dict)
    tracer.run(main)
    return tracer.answer()
