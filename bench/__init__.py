"""Measures Picofair against its targets. docs/performance.md has the method and the figures."""
