"""Picofair in a browser: `page` holds its TypeScript, which calls `picofair_portable.page`."""
