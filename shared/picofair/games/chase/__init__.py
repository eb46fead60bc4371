"""Cat and mouse. Read `flow` first."""

from picofair.games.chase.flow import ChaseGame

__all__ = ["ChaseGame"]
