"""The admin's settings: the environment first, then `.env` in the working directory."""

import difflib
import io
import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.feeds.matches import LEAGUE_ID
from bot.text_files import TextFileError, read_text_file

ENV_FILE = Path(".env")
TOKEN_NAME = "DISCORD_TOKEN"
_PREFIX = "DUGOUT_"
_TOKEN_MISNAMED = re.compile(r"(DUGOUT_)?(DISCORD_?)?(BOT_?)?TOKEN")
_SET_IN_DISCORD = re.compile(r"DUGOUT_(\w+_)?(LANG|LOCALE|CHANNEL|SPOILER|CLOCK)\w*")
# Kubernetes sets these in every pod, for a service whose name begins with "dugout".
_SET_BY_KUBERNETES = re.compile(r"DUGOUT_(\w+_)?(SERVICE_HOST|SERVICE_PORT\w*|PORT(_\d\w*)?)")
# Such a path would open a new, empty database. In double quotes, dotenv reads "C:\new" with a line break.
_NOT_IN_A_PATH = re.compile(r"^[\"'`“‘„]|[\x00-\x1f\u200b\u200e\u200f\u2060\ufeff]|^[\u200c\u200d]|\u200d$")
_EXPECTED = {"bool_parsing": "it must be true or false", "int_parsing": "it must be a whole number"}


class SettingsError(Exception):
    """Settings that cannot be used. The message is one line, and never holds a secret."""

    def __init__(self, *mistakes: str) -> None:
        super().__init__(" ".join(mistakes))
        self.mistakes = mistakes


def _secret(value: Any) -> Any:
    if isinstance(value, str) and not re.fullmatch(r"[!#-&(-~]*", value):
        raise ValueError("it has a space, a quote or a character that no token or key has; copy it again")
    return value or None


def _choice(value: Any) -> Any:
    return re.sub(r"[_ ]", "-", value.lower()) if isinstance(value, str) else value


def _leagues(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    leagues = tuple(re.findall(r"[^\s,;、，\[\]\"']+", value.lower()))
    for league in leagues:
        if "." not in league or not re.fullmatch(LEAGUE_ID, league):
            raise ValueError(f"{league!r} is not a league's code, such as fifa.world or ned.1")
    return leagues


def _expanded(path: Path) -> Path:
    if re.match(r"\w{2,}:/", str(path)):
        raise ValueError("it must be a path on this machine, not a URL")
    if _NOT_IN_A_PATH.search(str(path)):
        raise ValueError(
            f"{str(path)!r} has a quote or an invisible character. Type it again, without quotes"
        )
    expanded = os.path.expandvars(path)
    if unknown := re.search(r"\$\{?[A-Za-z_]\w*\}?", expanded):
        raise ValueError(f"{unknown[0]} is not set in the environment; write the path in full")
    return Path(os.path.expanduser(expanded))  # noqa: PTH111 (Path.expanduser raises for an unknown user)


def _no_folder(value: Any) -> Any:
    """Refuse a folder. This runs before the value becomes a Path, which drops a last slash."""
    if isinstance(value, str | Path):
        typed = str(value)
        path = _expanded(Path(typed))
        if typed.endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
            raise ValueError(f"it is a folder; name a file in it, such as {path / 'dugout.db'}")
    return value


def _with_version(address: str) -> str:
    if not address.endswith("/v10"):
        raise ValueError("it must end in the API's version, as https://discord.com/api/v10 does")
    return address


def _fit_for_a_header(address: str) -> str:
    if not re.fullmatch(r"[!-'*-~]{1,200}", address):
        raise ValueError("it must be at most 200 characters, with no space, bracket or accent")
    return address


def _address(*schemes: str) -> AfterValidator:
    def check(value: str) -> str:
        parts = urlsplit(value)
        if parts.scheme not in schemes or not parts.hostname or parts.port == 0:
            raise ValueError(f"it must be an address that begins with {schemes[0]}:// or {schemes[1]}://")
        return value.rstrip("/")

    return AfterValidator(check)


_Secret = Annotated[SecretStr | None, BeforeValidator(_secret)]
_Path = Annotated[Path, AfterValidator(_expanded)]
_WebAddress = Annotated[str, _address("https", "http")]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )

    token: _Secret = Field(default=None, validation_alias=TOKEN_NAME)
    database: Annotated[_Path, BeforeValidator(_no_folder)] = Path("dugout.db")
    feed: Annotated[Literal["auto", "espn", "football-data", "off"], BeforeValidator(_choice)] = "auto"
    football_data_key: _Secret = None
    leagues: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_leagues)] = ()
    """Empty means the feed's own choice."""
    contact_url: Annotated[_WebAddress, AfterValidator(_fit_for_a_header)] | None = None
    """Named in each request to a feed. None means the bot's own page on Discord."""
    duel_pack: _Path | None = None
    draft_pack: _Path | None = None
    backup_directory: _Path = Field(
        default_factory=lambda earlier: earlier.get("database", Path()).parent / "backups"
    )
    backups_kept: int = Field(default=7, ge=0, le=365)
    temporary_disk: bool = False
    """Whether to start on a disk that a restart wipes."""
    open_to_all: bool = False
    """Whether to stay in servers that the bot's owner is not in."""
    alert_owner: bool = True
    heartbeat_url: _WebAddress | None = None
    """A monitor's address, called each minute while the bot is healthy."""
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_choice)] = "info"

    # None means the real service.
    espn_url: _WebAddress | None = None
    football_data_url: _WebAddress | None = None
    discord_api: Annotated[_WebAddress, AfterValidator(_with_version)] | None = None
    discord_gateway: Annotated[str, _address("wss", "ws")] | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _stripped(cls, value: Any) -> Any:
        return value.strip() if isinstance(value, str) else value

    @field_validator("football_data_key")
    @classmethod
    def _present_when_needed(cls, key: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        if key is None and info.data.get("feed") == "football-data":
            raise ValueError("it is not set, and DUGOUT_FEED=football-data needs it")
        return key

    def for_a_scratch_bot(self, folder: Path, **changes: object) -> "Settings":
        """For the demo and `doctor`: a database in this folder, and no feed, backup, alert or heartbeat."""
        quiet = {"feed": "off", "backups_kept": 0, "alert_owner": False, "heartbeat_url": None}
        return self.model_copy(update={"database": folder / "scratch.db", **quiet, **changes})


def _setting_name(field: str) -> str:
    return TOKEN_NAME if field in ("token", TOKEN_NAME) else _PREFIX + field.upper()


SETTING_NAMES = tuple(_setting_name(field) for field in Settings.model_fields)


def load_settings() -> Settings:
    """Raises SettingsError, with every mistake."""
    # A folder of this name is somebody's virtual environment.
    in_file, mistakes = _read_env_file(ENV_FILE) if ENV_FILE.is_file() else ({}, [])
    in_environment = {name.upper() for name, value in os.environ.items() if value}
    mistakes += _misspelt(in_environment, in_file)
    from_file: dict[str, Any] = {
        name if name == TOKEN_NAME else name.removeprefix(_PREFIX).lower(): value
        for name, value in in_file.items()
        if name in SETTING_NAMES and name not in in_environment
    }
    try:
        settings = Settings(**from_file)
    except ValidationError as error:
        raise SettingsError(*mistakes, *_unusable(error)) from None
    if mistakes:
        raise SettingsError(*mistakes)
    return settings


def _unusable(error: ValidationError) -> Iterator[str]:
    for mistake in error.errors():
        if mistake["type"] != "default_factory_not_called":  # That only follows from another mistake.
            cause = mistake["msg"].removeprefix("Value error, ").replace("Input should", "it should")
            name = _setting_name(str(mistake["loc"][0]))
            yield f"{name} cannot be used: {_EXPECTED.get(mistake['type'], cause)}."


def _read_env_file(path: Path) -> tuple[dict[str, str], list[str]]:
    """Its values, and a mistake for each line that cannot be read."""
    try:
        text = read_text_file(path)
    except TextFileError as error:
        raise SettingsError(str(error)) from None
    values, mistakes = {}, []
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key is not None and binding.value is None):
            # The line itself is not shown, since it may be the token.
            typed = binding.original.string
            line = binding.original.line + typed[: len(typed) - len(typed.lstrip())].count("\n")
            mistakes.append(f"Line {line} of {path} is not NAME=value, or lacks its closing quote.")
        if binding.key and binding.value and binding.value.strip():
            values[binding.key.upper()] = binding.value
    return values, mistakes


def misnamed_token() -> str | None:
    """A name in the environment that may be meant for the token. It may also be another program's."""
    return next((name for name in os.environ if name != TOKEN_NAME and _TOKEN_MISNAMED.fullmatch(name)), None)


def _misspelt(in_environment: Collection[str], in_file: Collection[str]) -> Iterator[str]:
    """A mistake for each misspelt name, which could mean an empty database or no backups unnoticed."""
    given = {*in_environment, *in_file}
    unset = [name for name in SETTING_NAMES if name not in given]
    for name in sorted(given.difference(SETTING_NAMES)):
        is_ours = name.startswith(_PREFIX) and not _SET_BY_KUBERNETES.fullmatch(name)
        if is_ours or (name in in_file and _PREFIX in name):
            where = ENV_FILE if name in in_file else "the environment"
            yield f"{name} (in {where}) is not a setting. {_advice_on(name)}"
        elif name in in_file:
            meant = TOKEN_NAME if _TOKEN_MISNAMED.fullmatch(name) else name
            for likely in difflib.get_close_matches(meant, unset, n=1, cutoff=0.85):
                yield f"{name} (in {ENV_FILE}) is not a setting. Did you mean {likely}?"


def _advice_on(unknown: str) -> str:
    if _SET_IN_DISCORD.fullmatch(unknown):
        return "Each server chooses that with /settings in Discord."
    typed = re.sub(r"^DB(_.*)?$", "DATABASE", unknown.rpartition(_PREFIX)[2])
    names = {name.partition("_")[2]: name for name in SETTING_NAMES}
    likely = difflib.get_close_matches(typed, names, n=1, cutoff=0.7) or [
        name for name in names if f"_{typed}_" in f"_{name}_" or f"_{name}_" in f"_{typed}_"
    ]
    return f"Did you mean {names[likely[0]]}?" if likely else "Remove it; .env.example lists the settings."
