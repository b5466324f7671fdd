"""A real bot process, run against the rig. Memory and CPU time are read from Linux's /proc."""

from __future__ import annotations

import asyncio
import contextlib
import os
import re
import signal
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from tests.rig.server import Rig

STARTUP_PATIENCE = 60.0


def dugout(*arguments: str) -> list[str]:
    """The command line for the `dugout` that is installed beside this Python."""
    return [str(Path(sys.executable).with_name("dugout")), *arguments]


class BotProcess:
    """Use as `async with BotProcess(rig) as bot`, then `await bot.start()`. Leaving the block kills it."""

    def __init__(
        self,
        rig: Rig,
        database: Path | None = None,
        *,
        argv: Sequence[str] | None = None,
        settings: Mapping[str, str] | None = None,
        core: int | None = None,
    ) -> None:
        self.rig = rig
        self.argv = list(argv or dugout("run"))
        self.settings = dict(settings or {})
        self.core = core
        self._temporary = tempfile.TemporaryDirectory(prefix="dugout-rig-")
        self.directory = Path(self._temporary.name)
        self.database = database or self.directory / "dugout.sqlite3"
        self._log = self.directory / "process.log"
        self._log.touch()
        self._process: asyncio.subprocess.Process | None = None
        self._workers: set[tuple[int, str]] = set()
        self._peak_rss = 0.0

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self.running:
            await self.kill()
        for pid in self.strays():
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self._temporary.cleanup()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def pid(self) -> int:
        assert self._process, "not launched yet"
        return self._process.pid

    @property
    def log(self) -> str:
        """Standard output and error of every run so far, without colour codes."""
        return re.sub(r"\x1b\[[\d;]*m", "", self._log.read_text(encoding="utf-8", errors="replace"))

    async def launch(self) -> None:
        """Starts the process, and does not wait for it."""
        assert not self.running, "already running"
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("DUGOUT_")}
        own = {"DUGOUT_DATABASE": str(self.database), "PYTHONUNBUFFERED": "1"}
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self.argv,
                cwd=self.directory,
                env=inherited | self.rig.settings() | own | self.settings,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        if self.core is not None:
            self.pin(self.core)

    async def start(self, *, within: float = STARTUP_PATIENCE) -> None:
        """Launches it, and waits until it is on the gateway and its commands are registered."""
        rig = self.rig
        before = rig.gateway.session_id
        await self.launch()
        await self._until(
            lambda: rig.gateway.session_id not in (None, before) and rig.commands, "ready", within
        )

    async def logged(self, text: str, *, times: int = 1, within: float = STARTUP_PATIENCE) -> None:
        await self._until(lambda: self.log.count(text) >= times, f"logging {text!r}", within)

    async def exited(self, *, within: float = STARTUP_PATIENCE) -> int:
        assert self._process, "not launched yet"
        try:
            return await asyncio.wait_for(self._process.wait(), within)
        except TimeoutError:
            raise TimeoutError(f"still running after {within} s:\n{self.log[-3000:]}") from None

    async def terminate(self, *, within: float = 10) -> int:
        """SIGTERM; gives the exit code."""
        self._signal(signal.SIGTERM)
        return await self.exited(within=within)

    async def kill(self) -> None:
        """`kill -9`, of the main process alone, as the kernel does when memory runs out."""
        self._signal(signal.SIGKILL)
        await self.exited()

    async def restart(self, *, kill: bool = False) -> None:
        await (self.kill() if kill else self.terminate())
        await self.start()

    def pin(self, core: int) -> None:
        """Keeps it, its threads and its workers on one core, in later runs too."""
        self.core = core
        for pid in _family(self.pid):
            for thread in _threads(pid):
                with contextlib.suppress(ProcessLookupError):
                    os.sched_setaffinity(int(thread.name), {core})

    def rss(self, *, workers: bool = True) -> float:
        """Resident memory in MiB."""
        pages = sum(int(stat[21]) for stat in self._stats(workers))
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def peak_rss(self) -> float:
        """The most resident memory in MiB that any run has had, with that of its workers."""
        assert self.running, f"not running:\n{self.log[-3000:]}"
        self._peak_rss = max(self._peak_rss, sum(map(_peak_kibibytes, _family(self.pid))) / 1024)
        return self._peak_rss

    def cpu_time(self, *, workers: bool = True) -> float:
        """User and system seconds of this run."""
        ticks = sum(int(field) for stat in self._stats(workers) for field in stat[11 : 15 if workers else 13])
        return ticks / os.sysconf("SC_CLK_TCK")

    def strays(self) -> list[int]:
        """Workers that have outlived a process that was stopped from here."""
        # The start time tells a worker from a later process with the same pid.
        return [
            pid for pid, born in self._workers if (stat := _stat(pid)) and stat[19] == born and stat[0] != "Z"
        ]

    def _stats(self, workers: bool) -> list[list[str]]:
        assert self.running, f"not running:\n{self.log[-3000:]}"
        return [stat for pid in (_family(self.pid) if workers else [self.pid]) if (stat := _stat(pid))]

    def _signal(self, number: signal.Signals) -> None:
        assert self._process and self.running, f"not running:\n{self.log[-3000:]}"
        self.peak_rss()
        self._workers |= {(pid, stat[19]) for pid in _family(self.pid)[1:] if (stat := _stat(pid))}
        self._process.send_signal(number)

    async def _until(self, look: Callable[[], object], what: str, within: float) -> None:
        deadline = asyncio.get_running_loop().time() + within
        while not look():
            if not self.running:
                raise RuntimeError(f"exited before {what}:\n{self.log[-3000:]}")
            if asyncio.get_running_loop().time() > deadline:
                raise TimeoutError(f"not {what} after {within} s:\n{self.log[-3000:]}")
            await asyncio.sleep(0.01)


def _stat(pid: int) -> list[str]:
    """The fields of /proc/PID/stat after the name; none if the process has gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return []


def _peak_kibibytes(pid: int) -> int:
    with contextlib.suppress(OSError):
        if peak := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()):
            return int(peak[1])
    return 0


def _threads(pid: int) -> list[Path]:
    try:
        return list(Path(f"/proc/{pid}/task").iterdir())
    except OSError:
        return []


def _family(pid: int) -> list[int]:
    """The process, then its descendants."""
    family = [pid]
    for thread in _threads(pid):
        with contextlib.suppress(OSError):
            for child in (thread / "children").read_text().split():
                family += _family(int(child))
    return family
