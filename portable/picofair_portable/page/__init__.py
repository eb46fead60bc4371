"""What the page calls, on MicroPython in a worker. All that goes in or out is JSON.

The page may call the functions in each module's `__all__`. `web/typescript.py` turns their
signatures into the page's types.
"""
