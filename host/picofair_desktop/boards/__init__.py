"""One `Board`, and the two ways to get one: virtual, or real over serial."""
