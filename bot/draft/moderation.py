"""Cancelling a draft, replacing its host, and a moderator's corrections. The channel sees who did it."""

from dataclasses import replace

from bot.draft import followed_match
from bot.draft.moves import call_off, play
from bot.draft.names import BOARD, HOST_PANEL, NOTICE, Notice
from bot.draft.state import DraftStep, Ending, Source, may_correct, may_void
from bot.hosting import RefusalError
from bot.store import matches
from bot.store.members import Member
from rules import draft
from rules.game import Seat
from rules.matches import MatchProgress, Ruling


def cancel(step: DraftStep, seat: Seat) -> None:
    step.game.require_open()
    if not step.state.host_may_cancel:
        raise RefusalError("draft-too-late-to-cancel")
    call_off(step, Ending.CANCELLED, seat)


def stand_in(step: DraftStep, moderator: Member) -> Seat:
    step.game.require_open()
    state, before = step.state, step.state.setup.host
    if before is None:
        return _referee_own_match(step, moderator)
    seat = state.setup.host = step.sit(moderator)
    state.change_attendee(seat, moderates=True)
    state.setup.referees = [referee for referee in state.setup.referees if referee != seat]
    if seat != before:
        if before not in state.players and step.game.members[before].id > 0:
            step.unseat(before)
        step.announce(NOTICE, {"about": Notice.STOOD_IN, "seat": seat})
        step.show(BOARD)
        step.show(HOST_PANEL, before)
    return seat


def _referee_own_match(step: DraftStep, moderator: Member) -> Seat:
    setup = step.state.setup
    if not setup.is_own_match:
        raise RefusalError("draft-has-no-host")
    seat = step.sit(moderator)
    if seat not in setup.referees:
        setup.referees.append(seat)
        step.state.change_attendee(seat, moderates=True)
        step.announce(NOTICE, {"about": Notice.REFEREES, "seat": seat})
        step.show(BOARD)
    return seat


def replace_host(step: DraftStep) -> None:
    """The host asked to be forgotten. A referee or a player takes over, and with neither the draft ends."""
    state, setup, gone = step.state, step.state.setup, step.state.setup.host
    members = state.players.difference(draft.COMPUTER_SEATS)
    players = sorted(members, key=lambda seat: (state.attendee(seat).is_absent, seat))
    heirs = (seat for seat in (*setup.referees, *players) if step.game.members[seat].id > 0)
    if (heir := next(heirs, None)) is None:
        call_off(step, Ending.CANCELLED, gone)
        return
    setup.host = heir
    setup.referees = [referee for referee in setup.referees if referee != heir]
    if setup.source is Source.REFEREED and state.phase is not draft.Phase.SHOOTOUT:
        step.announce(NOTICE, {"about": Notice.HOST_LEFT})


def correct(step: DraftStep, moderator: Member, score: draft.Score, match: MatchProgress | None) -> None:
    """Set the final score. Typing the score that stands confirms it. For a real match it is a ruling."""
    if not may_correct(step.game):
        raise RefusalError("draft-nothing-to-correct")
    if match:
        # A drawn score alone does not say who went through, so that stays as it was.
        known = match.view.ruling or match.view
        winner = known.winner if score[0] == score[1] else None
        after_90 = known.score_after_90 if score == known.score else None
        rule(step, moderator, match, Ruling(score, winner, after_90))
        return
    seat, before = step.sign(moderator), step.state.dealt.score
    if step.game.seats.get(moderator.id) not in step.state.players:
        step.state.secrets.confirmed = score
    step.announce(NOTICE, {"about": Notice.CORRECTED, "seat": seat, "from": before, "to": score})
    play(step, None, draft.CorrectScore(score))


def rule(step: DraftStep, moderator: Member, match: MatchProgress, ruling: Ruling | None) -> None:
    """Make the server's ruling on the draft's match, or with None lift it (C10).

    Its other drafts and its competitions hear of it as news.
    """
    by = step.game.id, step.sign(moderator)
    step.write(matches.save_ruling, step.game.guild_id, match.view.id, ruling, by)
    followed_match.catch_up(step, replace(match, view=replace(match.view, ruling=ruling)), moderator)


def void(step: DraftStep, moderator: Member, *, has_a_second_chance: bool) -> None:
    """Void this draft alone, for good."""
    if not may_void(step.game):
        raise RefusalError("game-over")
    if has_a_second_chance and not step.state.is_unlocked:
        raise RefusalError("draft-void-own-first")
    call_off(step, Ending.VOIDED, step.sign(moderator))
