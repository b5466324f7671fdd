import os
import signal
import sys
from pathlib import Path

import pytest

from tests.rig import BotProcess

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

BARE_CLIENT = [sys.executable, str(Path(__file__).parents[2] / "benchmarks" / "bare_client.py")]


async def test_an_old_button_reaches_a_process_that_was_killed_and_restarted(rig, guild, ann):
    core = min(os.sched_getaffinity(0))
    async with BotProcess(rig, argv=BARE_CLIENT, core=core) as bot:
        await bot.start()
        button = (await ann.run(guild.general, "ping")).message
        await bot.restart(kill=True)
        await ann.press(button, "Press").acknowledged()

        assert os.sched_getaffinity(bot.pid) == {core}
        assert bot.rss() > 10 and bot.cpu_time() > 0
        assert rig.counters.identifies == bot.log.count("logging in") == 2
        assert await bot.terminate() == -signal.SIGTERM


async def test_an_early_exit_is_reported_with_the_log(rig):
    script = "import os, sys; sys.exit(os.environ['DUGOUT_DATABASE'])"
    async with BotProcess(rig, Path("given.db"), argv=[sys.executable, "-c", script]) as bot:
        with pytest.raises(RuntimeError, match=r"given\.db"):
            await bot.start()
        assert await bot.exited() == 1


async def test_a_worker_counts_towards_memory_and_is_found_after_a_kill(rig):
    script = "import os, time; os.fork(); print('up'); time.sleep(60)"
    async with BotProcess(rig, argv=[sys.executable, "-c", script]) as bot:
        await bot.launch()
        await bot.logged("up", times=2)
        assert bot.rss() > bot.rss(workers=False)
        await bot.kill()
        assert len(bot.strays()) == 1
