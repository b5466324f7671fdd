"""A cup on the strict Discord."""

from benchmarks.load.buttons import controls, game_of, insist


async def test_discord_takes_every_message_of_a_cups_round(bot, rig, guild):
    channel, coaches = guild.general, [guild.member(name) for name in ("Ann", "Bob", "Cleo")]
    board = await insist(lambda: coaches[0].run(channel, "cup start", name="@everyone's *cup*"))
    for coach in coaches:
        await coach.press(board, "Join").answered()
    coaches[0].press(board, "Start")
    call = await channel.wait_for(lambda message: message.pinged and controls(message, "ready"))
    pair = [coach for coach in coaches if coach.id in call.pinged]
    assert all("press Ready" in coach.notifications[-1] for coach in pair) and len(pair) == 2
    for coach in pair:
        await coach.press(call, "Ready").answered()
    panel = await pair[0].wait_for(lambda message: controls(message, "resign", "page"))
    await call.until(lambda message: controls(message, "watch"))
    watched = await insist(lambda: coaches[0].press(call, "Watch"))
    await coaches[0].press(watched, "Refresh").answered()
    await pair[0].forge(panel, f"g:{game_of(panel.controls[0])}:give-up:0:").answered()
    await call.until(lambda message: "resigned" in message.text)
    await board.until(lambda message: "Semi-finals" in message.text)
    assert (len(channel.threads), len(channel.messages), rig.refusals) == (1, 2, [])
