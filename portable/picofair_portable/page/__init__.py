"""What the page calls, on MicroPython in a worker. All that goes in or out is JSON."""
