"""The order in which delivery's queue lets jobs go."""

import asyncio
from itertools import pairwise

import pytest

from cogs.delivery import queue as module
from cogs.delivery.queue import Priority, Queue, Ticket


class Jobs:
    """Jobs that note when they start, and end when told to. Time passes only by `wait`."""

    def __init__(self):
        self.is_overloaded = False
        self.queue = Queue(lambda: False, lambda: self.is_overloaded)
        self.now = 1000.0
        self.started = []
        self.tasks = []
        self.end = asyncio.Event()

    def add(self, name, priority, route=None):
        ticket = Ticket(self.queue, priority)

        async def job():
            async with self.queue.taking(ticket):
                if route:
                    await ticket.reserve(route)
                self.started.append(name)
                await self.end.wait()

        self.tasks.append(asyncio.create_task(job()))
        return ticket

    async def wait(self, seconds=0):
        self.now += seconds
        self.queue._admit_soon()
        for _ in range(800):
            await asyncio.sleep(0)


@pytest.fixture
async def jobs(monkeypatch):
    jobs = Jobs()
    monkeypatch.setattr(module, "steady", lambda: jobs.now)
    yield jobs
    for task in jobs.tasks:
        task.cancel()
    await asyncio.gather(*jobs.tasks, return_exceptions=True)


async def test_those_who_must_act_go_first_in_turn_with_boards_and_onlookers_go_last(jobs):
    for priority in reversed(Priority):
        for _ in range(3 if priority is Priority.MUST_ACT else 1):
            jobs.add(priority.name, priority)
    await jobs.wait()
    assert jobs.started == ["MUST_ACT", "POST", "MUST_ACT", "BOARD", "MUST_ACT", "OTHER"]


@pytest.mark.parametrize(("is_overloaded", "in_a_turn"), [(False, module.STARTS_AT_ONCE), (True, 1)])
async def test_in_an_overload_jobs_start_one_at_a_time_and_none_is_left_out(jobs, is_overloaded, in_a_turn):
    jobs.is_overloaded = is_overloaded
    for number in range(20):
        jobs.add(number, Priority.MUST_ACT)
    started_by_turn = [len(jobs.started)]
    for _ in range(40):
        await asyncio.sleep(0)
        started_by_turn.append(len(jobs.started))
    assert max(later - earlier for earlier, later in pairwise(started_by_turn)) == in_a_turn
    assert jobs.started == list(range(20))


async def test_onlookers_leave_room_for_one_who_is_asked_while_waiting(jobs):
    turns = [jobs.add(number, Priority.OTHER) for number in range(300)]
    await jobs.wait()
    assert 299 not in jobs.started
    turns[299].promote(Priority.MUST_ACT)
    await jobs.wait()
    assert jobs.started[-1] == 299


async def test_the_budget_goes_by_priority_and_those_waiting_for_it_hold_no_slot(jobs):
    for number in range(400):
        jobs.add("DM", Priority.OTHER, ("edit", number))
    await jobs.wait()
    jobs.add("board", Priority.BOARD, ("edit", 1000))
    jobs.add("by token", Priority.OTHER)
    await jobs.wait()
    assert jobs.started == ["DM"] * 15 + ["by token", "board"]
    for number in range(100):
        jobs.add("board", Priority.BOARD, ("edit", 2000 + number))
    await jobs.wait()
    assert jobs.started[17:] == ["board"] * 29
    await jobs.wait(1.2)
    assert jobs.started[46:] == ["board"] * 45


async def test_a_channel_that_hangs_holds_up_no_other(jobs):
    for _ in range(300):
        jobs.add("stuck", Priority.MUST_ACT, ("send", 1))
    jobs.add("elsewhere", Priority.OTHER, ("send", 2))
    await jobs.wait()
    assert jobs.started == ["stuck", "elsewhere"]


async def test_slow_requests_give_up_their_slots(jobs):
    for number in range(300):
        jobs.add(number, Priority.OTHER)
    await jobs.wait()
    await jobs.wait(1)
    assert jobs.started == list(range(300))


async def test_it_is_backed_up_only_by_panels_that_must_act_and_wait_for_a_slot(jobs):
    for priority, is_backed_up in ((Priority.OTHER, False), (Priority.MUST_ACT, True)):
        for number in range(module.SLOTS[priority] + module.BACKED_UP_FROM):
            jobs.add(number, priority)
        await jobs.wait()
        assert jobs.queue.is_backed_up() == is_backed_up
    jobs.end.set()
    await jobs.wait()
    assert not jobs.queue.is_backed_up()
