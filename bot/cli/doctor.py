"""`dugout doctor`: checks the set-up, and changes nothing unless it is given a channel to try."""

import asyncio
import logging
import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Protocol, cast

import click

from bot import __version__
from bot.app import Dugout, feeds_of
from bot.cli.discord_login import PORTAL, explained_failure, prepare_library, token_of
from bot.discord_internals import registered_commands
from bot.feeds import espn
from bot.feeds.client import Feeds
from bot.feeds.errors import FeedError
from bot.feeds.leagues import LEAGUES
from bot.ops.backups import check_integrity, check_not_lost, daily_backups, day_of
from bot.ops.disk import check_disk_lasts, room_warning
from bot.ops.invite import invite_link
from bot.ops.logs import start_logging
from bot.pack_images import image_mistakes
from bot.packs import pack_text
from bot.settings import ENV_FILE, Settings, SettingsError, load_settings
from bot.store.errors import StoreError
from bot.store.schema import check_sqlite, checked_version, connect_to_read
from rules import duel

_PATIENCE_SECONDS = 20
_TRIAL_SECONDS = 300
_STALE_BACKUP_DAYS = 2
_ESPN_BLOCKS = (
    "ESPN refuses this host (403), as it does some data centres. Get a free key at "
    "https://www.football-data.org/client/register, and set DUGOUT_FOOTBALL_DATA_KEY"
)
_PUBLIC_BOT = (
    f"It is on, so anyone can add this bot, though it leaves servers that you are not in. At {PORTAL}, "
    "set Install Link to None under Installation, then turn off Public Bot under Bot."
)
_OPTION_LIMITS = ("required", "autocomplete", "min_value", "max_value", "min_length", "max_length")
_SLASH_COMMAND = 1
_Json = Mapping[str, Any]
_COLOURS = {"ok": "green", "note": "yellow", "FAULT": "red"}


class _Report:
    def __init__(self) -> None:
        self.faults = 0
        self.bot_id = 0

    def say(self, verdict: str, subject: str, finding: str) -> None:
        self.faults += verdict == "FAULT"
        click.echo(f"{click.style(f'{verdict:5}', fg=_COLOURS[verdict])}  {subject:10}  {finding}")

    @contextmanager
    def faults_of(self, subject: str) -> Iterator[None]:
        try:
            yield
        except SettingsError as error:
            for mistake in error.mistakes:
                self.say("FAULT", subject, mistake)
        except (StoreError, click.ClickException, OSError) as error:
            self.say("FAULT", subject, str(error))


class _Trial(Protocol):
    """What `cogs.doctor_trial` adds. Messages are made in cogs, which this layer cannot import."""

    async def run(self, channel_id: int, say: Callable[[str, str, str], None]) -> None: ...


class _Visitor(Dugout):
    """The bot with all its commands, which leaves those registered with Discord as they are."""

    async def _register_commands(self) -> None:
        pass


@click.command()
@click.option(
    "--channel",
    type=click.IntRange(1, 2**63 - 1),
    metavar="ID",
    help="Also post, edit and delete each kind of message in this channel, and read one match from the feed.",
)
def doctor(channel: int | None) -> None:
    """Check the set-up, and say how to mend each fault. The bot may be running."""
    report = _Report()
    report.say("ok", "Version", f"Dugout {__version__}, on Python {platform.python_version()}.")
    with report.faults_of("Settings"):
        settings = load_settings()
        source = f"{ENV_FILE.resolve()} and the environment" if ENV_FILE.is_file() else "the environment"
        report.say("ok", "Settings", f"Read from {source}.")
        start_logging(settings, at_least=logging.ERROR)
        prepare_library(settings)
        _check_packs(settings, report)
        with report.faults_of("Database"):
            _check_database(settings, report)
        with report.faults_of("Disk"):
            _check_disk(settings, report)
        with report.faults_of("Backups"):
            _check_backups(settings, report)
        with report.faults_of("Discord"), explained_failure(settings):
            asyncio.run(_check_discord(settings, channel, report))
        with report.faults_of("Feed"):
            asyncio.run(_check_feed(settings, report, with_match=channel is not None))
    click.echo("\nMend each fault, and run `dugout doctor` again." if report.faults else "\nNo fault found.")
    sys.exit(1 if report.faults else 0)


def _check_packs(settings: Settings, report: _Report) -> None:
    for game, path in (("duel", settings.duel_pack), ("draft", settings.draft_pack)):
        subject = f"{game.title()} pack"
        with report.faults_of(subject):
            text = pack_text(settings, game)
            mistakes = image_mistakes(duel.read_pack(text)) if game == "duel" else []
            for mistake in mistakes:
                report.say("FAULT", subject, f"{path}: {mistake}")
            if not mistakes:
                report.say("ok", subject, f"{path or 'Built in'}.")


def _check_database(settings: Settings, report: _Report) -> None:
    database = settings.database
    check_sqlite()
    check_not_lost(database, settings.backup_directory)
    _check_writable(database, "DUGOUT_DATABASE")
    _check_writable(database.parent, "DUGOUT_DATABASE")
    if database.exists():
        with closing(connect_to_read(database)) as connection:
            try:
                check_integrity(connection, database)
            except StoreError as error:
                raise StoreError(f"{error} `dugout restore FILE` puts a backup there.") from None
            report.say(
                "ok", "Database", f"{database} is whole (format {checked_version(connection, database)})."
            )
    else:
        report.say("ok", "Database", f"{database} will be made at the first start.")


def _check_disk(settings: Settings, report: _Report) -> None:
    if warning := room_warning(settings.database):
        report.say("FAULT", "Disk", warning)
    if settings.temporary_disk:
        report.say("note", "Disk", "DUGOUT_TEMPORARY_DISK is on, so the bot does not check that it lasts.")
    else:
        check_disk_lasts(settings.database)


def _check_backups(settings: Settings, report: _Report) -> None:
    if not settings.backups_kept:
        report.say("note", "Backups", "None are made. Set DUGOUT_BACKUPS_KEPT=7 to have a week of them.")
        return
    folder = settings.backup_directory
    _check_writable(folder / "backup", "DUGOUT_BACKUP_DIRECTORY")
    made = daily_backups(settings.database, folder)
    if not made:
        report.say("ok", "Backups", f"The bot will make them in {folder}.")
    elif (age := (datetime.now(UTC).date() - day_of(made[-1])).days) >= _STALE_BACKUP_DAYS:
        cure = "Start the bot. If it is running, its log says why they fail."
        report.say("FAULT", "Backups", f"The newest, {made[-1]}, is {age} days old. {cure}")
    else:
        report.say("ok", "Backups", f"The newest is {made[-1]}.")


def _check_writable(path: Path, setting: str) -> None:
    path = path.resolve()
    nearest = next(place for place in (path, *path.parents) if place.exists())
    if not os.access(nearest, os.W_OK) or not (nearest == path or nearest.is_dir()):
        raise SettingsError(f"This user cannot write in {nearest}. Change its owner, or {setting}.")


async def _check_discord(settings: Settings, channel_id: int | None, report: _Report) -> None:
    token = token_of(settings)
    with tempfile.TemporaryDirectory(prefix="dugout-doctor-") as folder:
        scratch = settings.for_a_scratch_bot(Path(folder), duel_pack=None, draft_pack=None)
        async with (
            _Visitor(scratch) as bot,
            asyncio.timeout(_PATIENCE_SECONDS) as patience,
        ):
            await bot.login(token)
            application = bot.application
            assert application is not None and bot.user is not None
            report.bot_id = bot.user.id
            report.say("ok", "Discord", f"The token is that of {bot.user}.")
            report.say("ok", "Invite", invite_link(application.id))
            if application.bot_public and not settings.open_to_all:
                report.say("note", "Public Bot", _PUBLIC_BOT)
            if application.interactions_endpoint_url:
                report.say(
                    "FAULT", "Discord", f"Clicks go elsewhere. Empty Interactions Endpoint URL at {PORTAL}."
                )
            if application.bot_require_code_grant:
                report.say(
                    "FAULT", "Invite", f"It cannot work. Turn off Requires OAuth2 Code Grant at {PORTAL}."
                )
            await _check_commands(bot, application.id, settings.database.exists(), report)
            if channel_id is not None:
                patience.reschedule(asyncio.get_running_loop().time() + _TRIAL_SECONDS)
                await bot.load_extension("cogs.doctor_trial")
                await cast(_Trial, bot.get_cog("Trial")).run(channel_id, report.say)


async def _check_commands(bot: Dugout, application_id: int, has_run: bool, report: _Report) -> None:
    ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    registered = await registered_commands(bot, application_id)
    if not registered and has_run:
        cure = "Restart it, and its log says why Discord does not take them."
        report.say("FAULT", "Commands", f"None is registered, although the bot has run. {cure}")
    elif not registered:
        report.say("note", "Commands", "None is registered yet. `dugout run` registers them as it starts.")
    elif differing := ", ".join(f"/{name}" for name in _differing_commands(ours, registered)):
        report.say(
            "FAULT", "Commands", f"Discord's list differs in {differing}. Restart the bot to renew it."
        )
    else:
        report.say("ok", "Commands", f"All {len(ours)} are registered.")


async def _check_feed(settings: Settings, report: _Report, *, with_match: bool) -> None:
    if settings.feed == "off":
        report.say("ok", "Feed", "Off: hosts referee real matches themselves.")
        return
    feeds = feeds_of(settings, report.bot_id)
    try:
        counts = await feeds.check(settings.leagues)
    except FeedError as error:
        if (error.feed, error.reason) == (espn.NAME, "feed-blocked"):
            cure = " with DUGOUT_FEED=auto." if settings.feed == espn.NAME else "."
            report.say("FAULT", "Feed", _ESPN_BLOCKS + cure)
        else:
            report.say("FAULT", "Feed", f"{error}. DUGOUT_FEED chooses the feed, or turns it off.")
    else:
        report.say("ok", "Feed", f"{feeds.name} answers.")
        for league, count in counts.items():
            _check_league(league, count, feeds.name, report)
        if with_match:
            await _check_match(feeds, report)
    finally:
        await feeds.close()


async def _check_match(feeds: Feeds, report: _Report) -> None:
    try:
        match = await feeds.sample()
    except FeedError as error:
        cure = "No match can be followed until this passes. DUGOUT_FEED chooses another feed."
        report.say("FAULT", "Match", f"{error}. {cure}")
        return
    if match is None:
        report.say("note", "Match", "None is listed, so none was read. Try again in the season.")
    else:
        score = "{}–{}".format(*match.score) if match.score else "–"
        found = f"{match.home.name} {score} {match.away.name} ({match.status}; events: {len(match.events)})"
        report.say("ok", "Match", f"Read {found}.")


def _check_league(league: str, listed: int | None, feed: str, report: _Report) -> None:
    likely = [] if league in LEAGUES else get_close_matches(league, LEAGUES, n=1, cutoff=0.75)
    hint = "".join(f" Did you mean {one}?" for one in likely)
    if listed is None:
        report.say("FAULT", "Leagues", f"{feed} does not have {league}. Change DUGOUT_LEAGUES.{hint}")
    elif not listed and league not in LEAGUES:
        report.say("note", "Leagues", f"{league} lists no match, so it may be misspelt.{hint}")
    else:
        report.say("ok", "Leagues", f"Matches listed in {league}: {listed}.")


def _differing_commands(ours: Iterable[_Json], registered: Iterable[_Json]) -> list[str]:
    """The names of those that are missing, left over, or take other options."""
    wanted, found = _by_name(ours), _by_name(registered)
    return sorted(name for name in wanted.keys() | found.keys() if wanted.get(name) != found.get(name))


def _by_name(commands: Iterable[_Json]) -> dict[str, object]:
    return {command["name"]: _shape(command) for command in commands}


def _shape(command: _Json) -> object:
    """The fields that decide what a member can send: Discord adds others, and omits empty ones."""
    return (
        command.get("type") or _SLASH_COMMAND,
        [command.get(limit) or None for limit in _OPTION_LIMITS],
        {choice["value"] for choice in command.get("choices") or ()},
        set(command.get("channel_types") or ()),
        _by_name(command.get("options") or ()),
    )
