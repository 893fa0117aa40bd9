"""The `--config` option, for the commands that need the operator's settings."""

import argparse
from pathlib import Path

from cli.failure import Failure
from config import ConfigError, Settings, load


def add_config_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="the config file (default: config.toml)")


def settings_from(arguments: argparse.Namespace) -> Settings:
    try:
        return load(arguments.config)
    except ConfigError as error:
        raise Failure(str(error)) from None
