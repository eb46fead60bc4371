"""The worked cases that every model must agree with."""

import json
from pathlib import Path

PATH = Path(__file__).with_name("cases.json")
CASES = json.loads(PATH.read_text())
