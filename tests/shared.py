"""Reference data that lives beside the checkout, not in it."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"the reference data ../shared/{name} is not here")
    return path


def shared_lines(name):
    return [json.loads(line) for line in shared_file(name).read_text(encoding="utf-8").splitlines()]
