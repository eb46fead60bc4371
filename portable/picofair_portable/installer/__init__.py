"""Puts Picofair, games and settings on a board, for `picofair flash` and for the page.

A page cannot wait for a port, so whatever talks to a board is a generator: a `Task`. It yields
the bytes to send, and is sent those that have come since. Only repl.py looks at them. The rest
needs just its `run`, which runs a script on the board.
"""
