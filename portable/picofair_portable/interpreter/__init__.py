"""What portable code needs to know of the interpreter that it is running on."""
