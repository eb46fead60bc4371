"""The desktop's code that MicroPython runs too, under Node and in the page. No board carries it.

So it keeps its typing imports under TYPE_CHECKING, and does without dataclasses, `match`,
`functools` and the order of dicts.
"""
