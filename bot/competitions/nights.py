"""The draft at each match: dealing it, keeping it in line with the result, and hearing how it went."""

from dataclasses import replace

from bot import limits
from bot.competitions.state import RULING, CompetitionStep, read_slot, slot_of
from bot.competitions.watching import watch_of
from bot.store.competitions import fixtures, predictions
from bot.store.competitions.fixtures import Season
from bot.store.database import Database
from bot.store.signals import Signal, SignalType
from rules import draft
from rules.competitions.fixtures import DEAL_SECONDS, DraftState, Fixture, Night, Ruling, State
from rules.durations import MINUTE

_FRESH_SECONDS = 90
_DEALT_ANEW_FROM_SECONDS = DEAL_SECONDS + 5 * MINUTE
"""A draft follows a shorter delay by itself."""
_OWN_WHISTLE_SECONDS = 5 * MINUTE
"""For a draft to hear the final whistle from the feed, with the events before it."""


async def deal(step: CompetitionStep, season: Season, fixture: Fixture, database: Database) -> None:
    """C4: deal the cards to everyone who has predicted, if it is time. C8: after an outage too."""
    if not _is_due(fixture, step.now):
        return
    predictors = await database.read(predictions.on_match, step.game.guild_id, fixture.key)
    if len(predictors) < draft.FEWEST_PLAYERS:
        return
    seats = [
        step.game.seats[member.id] if member.id in step.game.seats else step.sit(member)
        for member, _, _ in predictors[: limits.PLAYERS_PER_DRAFT]
    ]
    fixture.night = Night(DraftState.RUNNING, fixture.night.deals + 1, parent_id=step.game.id)
    terms = {
        "competition": season.header.name,
        "fixture": fixture.key,
        "known": fixture.watch["known"],
        "reports": fixture.watch["reports"],
    }
    fixture.night.slot = slot_of(fixture)
    fixture.night.draft_id = step.start_child(fixture.night.slot, "draft", seats, terms)
    _save(step, fixture)


def keep_in_line(step: CompetitionStep, fixture: Fixture) -> float | None:
    """C8, C10: call the draft off, void it or end it, as its match requires. Gives when to look again."""
    night, listing = fixture.night, fixture.listing
    if night.parent_id != step.game.id:
        return None
    is_put_off = fixture.is_coming and fixture.kickoff - step.now > _DEALT_ANEW_FROM_SECONDS
    if is_put_off or (listing.state is State.POSTPONED and not fixture.ruling):
        _call_off(step, fixture, "postponed")
    elif night.state is DraftState.DROPPED:
        pass
    elif fixture.is_void:
        step.end_child(night.slot, {"ending": "no-points" if fixture.ruling else "abandoned"})
        fixture.night = replace(night, state=DraftState.DROPPED)
        _save(step, fixture, winners=())
    elif fixture.result not in (None, night.score):
        due = (listing.ended_at or 0) + _OWN_WHISTLE_SECONDS
        if night.state is DraftState.RUNNING and not fixture.ruling and step.now < due:
            return due
        step.end_child(night.slot, {"score": fixture.result})
        fixture.night = replace(night, score=fixture.result)
        _save(step, fixture)
    return None


async def call_off_if_unwanted(step: CompetitionStep, fixture: Fixture, database: Database) -> None:
    """End the draft of a match that this competition stops counting, unless another one counts it."""
    if fixture.night.parent_id == step.game.id and not await database.read(
        fixtures.counts_elsewhere, step.game.id, fixture.id
    ):
        _call_off(step, fixture, "no-points")


def hear(step: CompetitionStep, signal: Signal) -> None:
    """Store what a draft reports. One that was called off for a new deal has nothing more to say."""
    _, key, deals = read_slot(signal.slot)
    guild_id, data = step.game.guild_id, signal.data
    if signal.type is SignalType.PROGRESS:
        ruling = Ruling(data["score"] and (data["score"][0], data["score"][1]))
        rule(step, key, ruling, signal.child_id, data["seat"])
        return
    night = Night(DraftState.DROPPED, deals, signal.child_id, step.game.id, signal.slot)
    if signal.type in (SignalType.FINISHED, SignalType.CORRECTED):
        night = replace(night, state=DraftState.FINISHED, score=(data["score"][0], data["score"][1]))
    step.write(fixtures.end_night, guild_id, key, night, data.get("winners", ()))


def rule(step: CompetitionStep, key: str, ruling: Ruling, game_id: int, seat: int) -> None:
    """C10: a moderator, who has this seat in this game, corrects a result or voids a match."""
    step.write(fixtures.save_ruling, step.game.guild_id, key, ruling)
    step.announce(RULING, {"fixture": key, "score": ruling.score, "game": game_id, "seat": seat})


def _is_due(fixture: Fixture, now: float) -> bool:
    """Whether to deal: only just after a look at the feed, and not while the match may have moved."""
    is_on = fixture.listing.state in (State.COMING, State.LIVE) and not fixture.ruling
    if not (is_on and fixture.night.state is DraftState.NONE and now >= fixture.kickoff - DEAL_SECONDS):
        return False
    watch = watch_of(fixture)
    doubts = watch.known.doubts
    may_be_off = "kickoff" in doubts or ("ending" in doubts and "finished" not in doubts["ending"].claim)
    is_answering = now - watch.read_at <= _FRESH_SECONDS
    return now - watch.polled_at <= _FRESH_SECONDS and not (may_be_off and is_answering)


def _call_off(step: CompetitionStep, fixture: Fixture, ending: str) -> None:
    """End the match's draft, so that it can be dealt anew."""
    step.end_child(fixture.night.slot, {"ending": ending})
    fixture.night = Night(deals=fixture.night.deals)
    _save(step, fixture, winners=())


def _save(step: CompetitionStep, fixture: Fixture, winners: tuple[()] | None = None) -> None:
    step.write(fixtures.save_night, step.game.guild_id, fixture.key, fixture.night, winners)
