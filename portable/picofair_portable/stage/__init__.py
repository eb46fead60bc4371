"""A game at full size, and in words. It paints with any `Pen`.

It knows no game. `picofair_portable.games` has a `GameInfo` for each, and the views hand those in.
"""
