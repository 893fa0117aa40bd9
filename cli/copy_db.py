"""`maumau copy-db FROM TO`: move an installation from SQLite to PostgreSQL."""

import argparse
import asyncio

from pydantic import ValidationError

from cli.failure import Failure
from config import Storage
from storage.connection import is_postgres
from storage.db.database import StorageError

_USAGE = "FROM is a SQLite file, such as maumau.db, and TO is postgresql://USER:PASSWORD@HOST/DATABASE"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="FROM", help="the SQLite file; its bot must be stopped")
    parser.add_argument("target", metavar="TO", help="an empty database: postgresql://USER:PASSWORD@HOST/DATABASE")


def run(arguments: argparse.Namespace) -> None:
    try:
        source, target = Storage(url=arguments.source).url, Storage(url=arguments.target).url
    except ValidationError:
        raise Failure(_USAGE) from None
    if is_postgres(source) or not is_postgres(target):
        raise Failure(_USAGE)
    try:
        from storage.admin.copying import copy_database  # The import fails without the extra `postgres`.

        counts = asyncio.run(copy_database(source, target))
    except StorageError as error:
        raise Failure(f"{error}. Nothing was copied", status=1) from None
    for name, rows in counts.items():
        print(f"{rows:>12,}  {name}")
    print("Copied, read back and found equal. Now set storage.url to the new database.")
