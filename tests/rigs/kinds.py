"""Keeps a test of every panel short: the first of each chip's runs, and the rest are soaked."""

import pytest

from picofair import panels


def quick(kinds):
    firsts = {panels.chip(kind).name: kind for kind in reversed(kinds)}.values()
    return [it if it in firsts else pytest.param(it, marks=pytest.mark.soak) for it in kinds]
