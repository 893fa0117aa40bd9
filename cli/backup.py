"""`maumau backup FILE`: copy the SQLite database, even while the bot runs."""

import argparse
from pathlib import Path

from cli.failure import Failure
from cli.settings import add_config_argument, settings_from
from storage.admin.backups import back_up
from storage.connection import is_postgres
from storage.db.database import StorageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="where to put the copy; it must not exist yet")
    add_config_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    url = settings_from(arguments).storage.url
    if is_postgres(url):
        raise Failure("the database is PostgreSQL; back it up with: pg_dump --format=custom --file=FILE URL")
    try:
        back_up(url, arguments.file)
    except StorageError as error:
        raise Failure(str(error), status=1) from None
    print(f"Wrote and checked {arguments.file} ({arguments.file.stat().st_size // 1024:,} KB).")
