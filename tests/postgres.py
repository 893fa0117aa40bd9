"""A real PostgreSQL in a temporary folder, on loopback. Where none is installed, the test is skipped."""

import itertools
import os
import random
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

PASSWORD = "s3cret-of-the-database"

BOTH_DATABASES = pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])
ON_POSTGRES = pytest.mark.parametrize("database_kind", ["postgresql"])

# These are below the ports that the system hands out, so ours stays free while the server is down.
_PORTS = range(20_000, 30_000)
_START_SECONDS = 120


def _binaries():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if not initdb:
        pytest.skip("PostgreSQL is not installed (on Debian: apt-get install postgresql)")
    return Path(initdb).resolve().parent


class Server:
    """A PostgreSQL server that runs inside a `with` block. Keyword arguments are its settings."""

    def __init__(self, **settings):
        pytest.importorskip("asyncpg", reason="the extra `postgres` is not installed")
        self.bin = _binaries()
        self._settings = {"fsync": "off", "shared_buffers": "16MB", "autovacuum": "off"} | settings
        self._owner = {"user": "nobody"} if os.geteuid() == 0 else {}  # PostgreSQL refuses to run as root.
        self._names, self._databases = (f"maumau_{number}" for number in itertools.count()), []
        self.process = self.port = None

    def __enter__(self):
        # Other users cannot enter pytest's own folder.
        self._folder = Path(tempfile.mkdtemp(prefix="maumau-postgres-"))
        try:
            self._create()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self._folder)

    def start(self):
        assert self._started(), self._log()

    def stop(self, *, crash=False):
        if self.process:
            self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self.process.wait()
            self.process = None

    def url(self, database):
        return f"postgresql://maumau:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        self._databases.append(name := next(self._names))
        self.sql(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def drop_databases(self):
        while self._databases:
            self.sql(f"DROP DATABASE {self._databases.pop()} WITH (FORCE)")

    def sql(self, sql, url=None):
        """Returns what psql prints."""
        command = [self.bin / "psql", "-XAtq", "-c", sql, url or self.url("postgres")]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def _create(self):
        if self._owner:
            shutil.chown(self._folder, self._owner["user"])
        password = self._folder / "password"
        password.write_text(PASSWORD)
        password.chmod(0o644)
        options = ["--username=maumau", f"--pwfile={password}", "--auth=password", "--encoding=UTF8", "--no-locale"]
        assert self._run("initdb", "--no-sync", *options).wait() == 0, self._log()
        for self.port in random.SystemRandom().sample(_PORTS, 10):
            if self._started():
                return
        raise AssertionError(self._log())

    def _started(self):
        """Start the server. Returns False if it ended at once, as it does when its port is taken."""
        settings = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""} | self._settings
        self.process = self._run("postgres", *(f"--{key}={value}" for key, value in settings.items()))
        deadline = time.monotonic() + _START_SECONDS
        while self.process.poll() is None:
            if self._ready():
                return True
            assert time.monotonic() < deadline, self._log()
            time.sleep(0.02)
        return False

    def _ready(self):
        try:
            words = (self._folder / "data" / "postmaster.pid").read_text().split()
        except FileNotFoundError:
            return False
        return words[:1] == [str(self.process.pid)] and words[-1] == "ready"

    def _run(self, program, *options):
        with (self._folder / "log").open("a") as log:
            command = [self.bin / program, "-D", self._folder / "data", *options]
            return subprocess.Popen(command, stdout=log, stderr=log, cwd=self._folder, **self._owner)

    def _log(self):
        return (self._folder / "log").read_text()
