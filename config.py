"""The operator's settings: defaults, then the config file, then the environment."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, NonNegativeInt, SecretStr, field_validator, model_validator

from engine.settings.errors import InvalidSetting
from engine.settings.keys import build, flatten, keys_of, nearest_key, read_values
from engine.settings.model import GameSettings
from engine.settings.presets import is_reserved, read_settings
from engine.settings.text import BACKSLASH_ADVICE, MAX_BYTES, decode, fold, line_of, read_toml, straighten, tidy

_DEFAULT_FILE = Path("config.toml")
_PREFIX = "MAUMAU_"
_LONGEST_NAME = 100  # This is Discord's limit for a choice, and preset names are offered as choices.
_Id = Annotated[int, Field(ge=1, le=2**63 - 1)]


class ConfigError(Exception):
    """One message that names the file or variable, the key and the likely fix, and never a secret."""


class _Section(BaseModel, frozen=True, extra="forbid", hide_input_in_errors=True):
    pass


class Discord(_Section, frozen=True):
    token: SecretStr | None = None
    message_content: Literal["auto", "on", "off"] = "auto"
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: tuple[NonNegativeInt, ...] | None = None

    @field_validator("token")
    @classmethod
    def _trim_token(cls, token: SecretStr | None) -> SecretStr | None:
        # Docker's env files keep quotes, and examples of Discord's API put "Bot " in front.
        text = straighten(token.get_secret_value()).strip("\"' \t\n").removeprefix("Bot ") if token else ""
        if not re.fullmatch(r"[!-~]*", text):
            raise ValueError("this is more than a token; copy it again from the Bot page of the developer portal")
        return SecretStr(text) if text else None

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        ids, count = self.shard_ids, self.shard_count
        if ids is None:
            return self
        if count is None:
            detail = "also set discord.shard_count, the number of shards in all processes together"
        elif not ids or max(ids) >= count or len(set(ids)) < len(ids):
            detail = f"with discord.shard_count = {count}, list shards from 0 to {count - 1}, each at most once"
        else:
            return self
        raise InvalidSetting("invalid", "discord.shard_ids", detail=detail)


class Storage(_Section, frozen=True):
    url: str = Field(default="maumau.db", repr=False)  # It may hold a password.
    keep_days: int = Field(default=90, ge=1, le=36_500)

    @field_validator("url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        if re.match(r"postgres(ql)?://", url, re.IGNORECASE):
            return "postgresql://" + url.partition("://")[2]
        if not url or re.search(r"://|^postgres(ql)?:|password=", url, re.IGNORECASE):
            raise ValueError("give the path of a file, such as maumau.db, or postgresql://USER:PASSWORD@HOST/DATABASE")
        if re.search(r"[\x00-\x1f]", url):
            raise ValueError(BACKSLASH_ADVICE)
        return url


class Limits(_Section, frozen=True):
    tables_per_server: int = Field(default=50, ge=1)
    tables_per_person: int = Field(default=5, ge=1)
    taps_per_second: int = Field(default=5, ge=1)
    words_per_second: int = Field(default=10, ge=1)


class Monitor(_Section, frozen=True):
    enabled: bool = False
    host: str = Field(default="127.0.0.1", min_length=1)  # An empty host would mean every interface.
    port: int = Field(default=9108, ge=0, le=65_535)


class Log(_Section, frozen=True):
    level: Literal["debug", "info", "warning", "error"] = "info"


class Play(_Section, frozen=True):
    workers: int = Field(default=2, ge=1, le=61)  # Windows allows at most 61 processes in a pool.
    card_art: bool = True


class Operator(_Section, frozen=True):
    contact: str | None = Field(default=None, max_length=200)


class Blocked(_Section, frozen=True):
    users: tuple[_Id, ...] = ()
    servers: tuple[_Id, ...] = ()


class Settings(_Section, frozen=True):
    """Built directly, it holds the defaults and what it is given. Only `load` reads files and the environment."""

    discord: Discord = Discord()
    storage: Storage = Storage()
    limits: Limits = Limits()
    monitor: Monitor = Monitor()
    log: Log = Log()
    play: Play = Play()
    operator: Operator = Operator()
    blocked: Blocked = Blocked()
    presets: dict[str, GameSettings] = {}

    @model_validator(mode="after")
    def _check_sharing(self) -> Self:
        ids = self.discord.shard_ids
        if ids and len(ids) != self.discord.shard_count and not self.storage.url.startswith("postgresql://"):
            detail = (
                "several processes cannot share SQLite; set storage.url to postgresql://USER:PASSWORD@HOST/DATABASE, "
                "or remove this key to run every shard in one process"
            )
            raise InvalidSetting("invalid", "discord.shard_ids", detail=detail)
        return self


def load(path: Path | None = None) -> Settings:
    """Read `path`, or config.toml if there is one, and the environment. Raises `ConfigError`."""
    file = path or _DEFAULT_FILE
    data = _read_file(file, "--config") if path or file.exists() else b""
    with _blame(str(file), data):
        table = read_toml(data)
        presets = _take_presets(table)
        values = read_values(keys_of(Settings), table)
    variables = {}
    for variable, key, text in _environment(os.environ):
        variables[fold(key)] = variable
        if key.startswith("presets."):
            _override_preset(presets, key, text)
        else:
            with _blame(variable):
                values |= read_values(keys_of(Settings), {key: text})
    with _blame(str(file), data, variables):
        return build(Settings, values | {"presets": {name: _read_preset(name, presets[name]) for name in presets}})


def _take_presets(table: dict[str, object]) -> dict[str, dict[str, object]]:
    """Take the `[presets.NAME]` tables out, each with dotted keys."""
    presets: dict[str, dict[str, object]] = {}
    for heading in [heading for heading in table if fold(heading) == "presets"]:
        tables = table.pop(heading)
        for name, rules in tables.items() if isinstance(tables, dict) else [("", None)]:
            if not isinstance(rules, dict):
                raise InvalidSetting("invalid", f"presets.{name}".rstrip("."), detail="put rules under [presets.NAME]")
            if fold(name) in map(fold, presets):
                raise InvalidSetting("duplicate-key", f"presets.{name}")
            presets[name.strip()] = dict(flatten(rules))
    return presets


def _override_preset(presets: dict[str, dict[str, object]], dotted: str, text: str) -> None:
    name, _, key = dotted.removeprefix("presets.").partition(".")
    name = next((known for known in presets if fold(known) == fold(name)), name)
    presets[name] = {each: value for each, value in presets.get(name, {}).items() if fold(each) != key} | {key: text}


def _read_preset(name: str, data: Mapping[str, object]) -> GameSettings:
    heading = f"presets.{name}"
    if is_reserved(name):
        raise InvalidSetting("invalid", heading, detail="a built-in preset has this name; choose another")
    if not 0 < len(name) <= _LONGEST_NAME:
        raise InvalidSetting("invalid", heading, detail=f"give the preset a name of 1 to {_LONGEST_NAME} characters")
    try:
        return read_settings(data)
    except InvalidSetting as fault:
        fault.key = f"{heading}.{fault.key}"
        raise


@contextmanager
def _blame(source: str, data: bytes = b"", variables: Mapping[str, str] | None = None) -> Iterator[None]:
    """Report a fault with its place: the variable that set the key, if one did, or else the source and its line."""
    try:
        yield
    except InvalidSetting as fault:
        if variables and fold(fault.key) in variables:
            source = variables[fold(fault.key)]
        elif fault.key and not fault.line:
            fault.line = line_of(fault.key, data)
        raise ConfigError(f"{source}: {fault}") from None


def _read_file(path: Path, given_by: str) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        name = path if given_by == "--config" else given_by  # The variable may hold the token by mistake.
        raise ConfigError(f"{name}: cannot read the file ({error.strerror}); check the path and its rights") from None


def _environment(environ: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    """Each variable that sets a key, with the key and the text; the last one wins. An empty variable is not set."""
    given = {name: text for name, text in environ.items() if text.strip()}
    keys = {_variable(key): key for key in keys_of(Settings)}
    for name, text in given.items():
        upper = name.upper()
        if upper in keys:
            yield name, keys[upper], text
        elif re.fullmatch(_PREFIX + r"PRESETS__\w+__\w+", upper):
            yield name, _key(upper), text
        elif upper.startswith(_PREFIX):
            # Other programs use the prefix too: Kubernetes sets MAUMAU_PORT for a service of that name.
            meant = next((each for each in keys if each.replace("__", "_") == upper), None)
            if meant or "__" in upper:
                close = nearest_key(_key(upper), keys.values())
                fix = f"did you mean {meant or _variable(close)}?" if meant or close else "remove it"
                raise ConfigError(f"{name}: unknown variable; {fix}")
    if "DISCORD_TOKEN" in given and "DISCORD_TOKEN_FILE" in given:
        raise ConfigError("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set; remove one")
    if "DISCORD_TOKEN" in given:
        yield "DISCORD_TOKEN", "discord.token", given["DISCORD_TOKEN"]
    if "DISCORD_TOKEN_FILE" in given:
        yield "DISCORD_TOKEN_FILE", "discord.token", _read_token(Path(given["DISCORD_TOKEN_FILE"].strip()))


def _read_token(path: Path) -> str:
    with _blame("DISCORD_TOKEN_FILE"):
        token = tidy(decode(_read_file(path, "DISCORD_TOKEN_FILE"))).strip()
    if not token:
        raise ConfigError("DISCORD_TOKEN_FILE: the file is empty; put the bot's token in it")
    return token


def _variable(key: str) -> str:
    return _PREFIX + key.upper().replace(".", "__")


def _key(variable: str) -> str:
    return variable.removeprefix(_PREFIX).lower().replace("__", ".")
