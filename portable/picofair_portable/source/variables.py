"""Works out how the debugger is to read each function's variables, as MicroPython cannot list them.

Most are reported as they are assigned. A variable that can change at any other time is "live": the
debugger is given `lambda: name`, and calls that. Not all are, as each one slows its function.
"""

from __future__ import annotations

from picofair_portable.source.tree import DEFINITIONS, locals_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.source.tree import Node


def assigned(node: Node) -> list[str]:
    """Return the variables that are sure to be set once a statement, or a block's head, has run."""
    if node.kind == "FunctionDef":
        return [parameter.binds() for parameter in node.all("args") if parameter.binds()]
    if node.kind == "Delete" or (node.kind == "Assign" and not node.one("value")):
        return []
    names = [name for target in node.all("targets") for name in target.walk("Name")]
    return [name.text for name in names if name.is_target() and name.scope is node.scope]


class Variables:
    """The variables of one file's functions. A script's are `all_live`, as any call may wait."""

    def __init__(self, tree: Node, all_live: bool = False) -> None:
        self._locals = locals_of(tree)
        self._live: dict[Node, set[str]] = {}
        self._leaked: dict[Node, set[str]] = {}
        functions = tree.walk("FunctionDef")
        for node in tree.walk("NamedExpr", "Delete", "ExceptHandler", "alias", "Yield"):
            self._note_binding(node)
        for function in functions:
            if all_live:
                names = {node.binds() for node in function.walk("Name", "arg")}
                own = names & self._locals.get(function, set())
                self._live.setdefault(function, set()).update(own)
            if any([outer.kind == "FunctionDef" for outer in function.around()]):
                self._note_free_variables(function)
        for definition in tree.walk(*DEFINITIONS):
            if definition.scope in functions:
                self._note_definition(definition)

    def live(self, function: Node) -> list[str]:
        return sorted(self._live.get(function, ()))

    def leaked(self, function: Node) -> list[str]:
        """Return the live variables that `:=` assigns from inside a comprehension."""
        return sorted(self._leaked.get(function, ()))

    def reported(self, node: Node) -> list[str]:
        """Return the variables to report once a statement, or a block's head, has run."""
        function = node if node.kind == "FunctionDef" else node.scope
        if not function or function.kind != "FunctionDef":
            return []
        own, live = self._locals.get(function, ()), self._live.get(function, ())
        return [name for name in assigned(node) if name in own and name not in live]

    def _note_binding(self, node: Node) -> None:
        function = node.scope
        while function and function.kind == "Comp":  # := assigns outside its comprehension
            function = function.scope
        if not function or function.kind != "FunctionDef":
            return
        own = self._locals.setdefault(function, set())
        if node.kind == "Yield":  # a generator may be resumed long after its variables were set
            names = own
        else:
            bound = [node] + [name for target in node.all("targets") for name in target.walk()]
            names = {name.binds() for name in bound} - {""} - _declared(function)
            own.update(names)
            if function is not node.scope:
                self._leaked.setdefault(function, set()).update(names)
        self._live.setdefault(function, set()).update(names)

    def _note_free_variables(self, function: Node) -> None:
        outside = function.around()
        for name in [name for part in function.all("body") for name in part.walk("Name")]:
            owner = self._owner(name)
            if owner in outside:
                self._live.setdefault(function, set()).add(name.text)
                if name.parent.kind == "Global":  # it is `nonlocal`
                    self._live.setdefault(owner, set()).add(name.text)

    def _note_definition(self, definition: Node) -> None:
        """An inner function or class is shown only if its name is also used as a variable."""
        function, name = definition.scope, definition.text
        if not function or name not in self._locals.get(function, ()):
            return
        if any([node.binds() == name for node in function.walk("Name", "arg")]):
            self._live.setdefault(function, set()).add(name)
        else:
            for inner in function.walk("FunctionDef"):
                self._live.get(inner, set()).discard(name)

    def _owner(self, name: Node) -> Node | None:
        """Return the function or comprehension that has this variable. None for a global."""
        scope: Node | None = name.scope
        while scope and name.text not in self._locals.get(scope, ()):
            scope = None if name.text in _declared(scope, "global") else scope.scope
        return scope


def _declared(scope: Node, keyword: str = "") -> set[str]:
    """Return the names that a scope declares `global` or `nonlocal`, or with just one keyword."""
    statements = [node for node in scope.walk("Global") if node.scope is scope]
    return {name.text for node in statements if keyword in ("", node.text) for name in node.parts}
