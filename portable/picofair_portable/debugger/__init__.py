"""The debugger: a student's variables as rows, and a tracer that follows their code line by line.

- `values`: one value's parts, its text, and a copy to compare;
- `fields`: the game's fields and the globals, as rows;
- `stack`: the calls that are under way, and their variables;
- `changes`: which step last changed a field;
- `tracer`: runs the code under its hooks, and answers one of the questions in `types`.
"""
