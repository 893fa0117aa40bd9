"""The wheel holds all that the bot needs, and nothing else."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def files_in(root, *patterns):
    found = (path for pattern in patterns for path in root.glob(pattern))
    return {path.relative_to(root).as_posix() for path in found if path.is_file() and "__pycache__" not in path.parts}


@pytest.mark.parametrize(
    "pattern",
    [
        "engine/locales/en/messages/*.ftl",
        "engine/locales/de/messages/*.ftl",
        "engine/locales/sv/messages/*.ftl",
        "storage/db/migrations/*.sql",
        "cli/demo/*.js",
        "cli/demo/*.css",
    ],
)
def test_the_wheel_holds_the_data(installed, pattern):
    assert files_in(installed, pattern) == files_in(ROOT, pattern) != set()


def test_the_wheel_holds_the_source_and_nothing_else(installed):
    source = files_in(ROOT, "*.py", "cli/**/*", "cogs/**/*", "engine/**/*", "storage/**/*")
    assert files_in(installed, "**/*") - files_in(installed, "*.dist-info/**/*") == source


def test_the_command_runs_from_the_wheel_and_asks_for_a_token(installed, tmp_path):
    program = """
import sys
from importlib.metadata import distributions
[command] = next(distributions(name="maumau", path=[sys.argv.pop()])).entry_points
sys.exit(command.load()())
"""
    variables = {"PATH": os.environ["PATH"], "PYTHONPATH": str(installed)}
    ended = subprocess.run(
        [sys.executable, "-c", program, installed], cwd=tmp_path, env=variables, capture_output=True, text=True
    )
    assert ended.returncode == 2
    [message] = ended.stderr.splitlines()
    assert message.startswith("maumau: no Discord token is set")
