"""Checks what students hand in for the exercises."""
