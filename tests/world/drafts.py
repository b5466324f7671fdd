"""Starting and playing a draft by commands and clicks alone, in any language."""

MOVE = r":move:"


class Night:
    """One draft, and the people who are in it."""

    def __init__(self, world, host, players, game_id):
        self.world = world
        self.host = host
        self.players = list(players)
        self.id = game_id
        self.board_id = None

    def _public(self, pattern):
        return [message for message in self.world.messages_in(self.host.channel) if message.with_id(pattern)]

    @property
    def board(self):
        """Wherever it has floated to. A lobby that was called off has no buttons."""
        if boards := self._public(rf"^g:{self.id}:(start|find):"):
            self.board_id = boards[-1].id
        return next(m for m in self.world.messages_in(self.host.channel) if m.id == self.board_id)

    @property
    def result(self):
        return next(iter(self._public(rf"^replay:open:{self.id}:")), None)

    @property
    def calls(self):
        """The reminders that are in the channel now."""
        return [m for m in self._public(rf"^g:{self.id}:panel:") if "<@" in m.text]

    async def press(self, person, message, verb, argument=None):
        pattern = rf"^g:{self.id}:{verb}:\d+:" + ("" if argument is None else f"{argument}$")
        controls = message.with_id(pattern)
        assert controls, f"No {verb} {argument or ''} on:\n{message}"
        return await person.press(message, controls[0])

    async def join(self, person, hope=None):
        answer = await self.press(person, self.board, "join")
        if person not in self.players and not answer.is_refusal:
            self.players.append(person)
        if hope and (menu := answer.message.find("name a score")):
            answer = await person.choose(answer.message, menu, f"{hope[0]}-{hope[1]}")
        elif hope:
            answer = await self.press(person, answer.message, "hope", f"{hope[0]}-{hope[1]}")
        return answer

    async def start(self):
        answer = await self.press(self.host, self.board, "start")
        await self.world.wait(3)
        return answer

    async def panel(self, person):
        """A fresh one, from the board."""
        return (await self.press(person, self.board, "panel")).message

    def open_panel(self, person):
        """Their newest panel as it is now, without pressing anything."""
        panels = [m for m in person.private_messages if m.with_id(rf"^g:{self.id}:(auto|find|hope|page):")]
        return next((panel for panel in reversed(panels) if not panel.with_id(":friend:")), None)

    async def move(self, person, panel=None):
        """Make the first move on offer. Gives None if they have nothing to decide."""
        panel = panel or self.open_panel(person) or await self.panel(person)
        buttons = [control for control in panel.with_id(MOVE) if not control.is_menu]
        return await person.press(panel, buttons[0]) if buttons else None

    async def draft(self):
        """Everyone decides, until nobody has anything left to decide."""
        while any([await self.move(person) for person in self.players]):
            pass

    async def referee_panel(self, person=None):
        return (await self.press(person or self.host, self.board, "host")).message

    async def more(self, person=None):
        """The referee's rarer tools."""
        return (
            await self.press(person or self.host, await self.referee_panel(person), "host-page", "more")
        ).message

    async def report(self, what, panel=None, by=None):
        """`kick-off`, `goal:home`, `offside`, `disallowed:away`, `final-whistle`..."""
        by = by or self.host
        panel = panel or await self.referee_panel(by)
        if what.startswith("disallowed"):
            panel = (await self.press(by, panel, "host-page", "more")).message
        if page := {"final-whistle": "whistle", "disallowed": "disallowed"}.get(what.partition(":")[0]):
            panel = (await self.press(by, panel, "host-page", page)).message
        return await self.press(by, panel, "report", what)

    async def referee(self, result):
        """From kick-off to the final whistle, with goals alone."""
        panel = None
        for what in ["kick-off", *["goal:home"] * result[0], *["goal:away"] * result[1], "final-whistle"]:
            panel = (await self.report(what, panel)).message

    async def play_out(self, clicking=True, step=8, limit=1800):
        """Let time pass until the result is in the channel."""
        for _ in range(limit // step):
            if clicking:
                await self.draft()
            if self.result:
                await self.world.wait(3)
                return self.result
            await self.world.wait(step, beat=step // 3)
        raise AssertionError(f"The draft has no result:\n{self.board}")


async def open_draft(world, host, *others, **options):
    """The host types /draft start, and the others press Join."""
    answer = await host.command("draft start", **options)
    assert not answer.is_refusal, answer.text
    game_id = int(answer.message.with_id(":join:")[0].id.split(":")[1])
    night = Night(world, host, [host], game_id)
    night.board_id = answer.message.id
    for person in others:
        await night.join(person)
    return night


async def play_draft(world, host, *others, result=(2, 1), match="Ajax - PSV"):
    """A whole draft: refereed to this result, or with None on a simulated match."""
    night = await open_draft(world, host, *others, **({} if result is None else {"match": match}))
    await night.start()
    await night.draft()
    if result is not None:
        await night.referee(result)
    await night.play_out()
    return night
