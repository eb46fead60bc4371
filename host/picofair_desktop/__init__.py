"""The desktop side of Picofair."""
