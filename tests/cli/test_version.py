from importlib import metadata

import pytest

from cli import main


def test_the_version_is_that_of_the_installed_package(monkeypatch, capsys):
    monkeypatch.setattr(metadata, "version", {"maumau": "7.3.1"}.get)
    with pytest.raises(SystemExit) as ended:
        main(["--version"])
    assert (ended.value.code, capsys.readouterr().out) == (0, "maumau 7.3.1\n")


def test_a_copy_that_is_not_installed_says_so(monkeypatch, capsys):
    monkeypatch.setattr(metadata, "version", lambda name: metadata.distribution("no-such-package").version)
    with pytest.raises(SystemExit) as ended:
        main(["--version"])
    assert ended.value.code == 1 and "not installed" in capsys.readouterr().err
