language-name = English

command-name-settings = settings
command-settings = This server's language, channels, hosts, clocks and leagues
settings-title = ## ⚙️ Server settings
settings-language = **Language** of the channel's messages
settings-language-auto = The server's language, or that of whoever starts a game
settings-channels = **Channels** where games may be started
settings-anywhere = Any channel
settings-threads = **Threads**, to keep the channel quiet
settings-threads-off = Games play in the channel
settings-threads-on = Each game gets its own thread
threads-refused = Threads are on, but I could not make one in { $channel }, so the game stayed in the channel. { $cause ->
    [permission] In that channel's permissions, give me Create Public Threads, Send Messages in Threads and Read Message History.
    [too-many] The server has too many active threads: close some.
    [automod] AutoMod blocked its name, which is that of the players or the teams: loosen that rule.
   *[other] Discord refused it: check my permissions in that channel.
} You can also turn threads off in /settings. I will not say this again.
settings-host-roles = **Roles** that may host a draft or a cup
settings-anyone = Anyone
settings-all-deleted = ⚠️ None: what you chose was deleted
settings-duel-seconds = **Duel clock**, for each decision in a live duel
settings-pick-seconds = **Draft clock**, for each pick
settings-leagues = **Leagues** whose fixtures are offered
settings-all-leagues = All of them
settings-spoiler-seconds = **Spoiler delay**, unless the host sets another
settings-seconds = { $seconds ->
    [0] None
   *[other] { $seconds } seconds
}
settings-footer = -# A choice is saved at once. Clocks apply to new games.
settings-saved = -# ✅ Saved. Clocks apply to new games.
refusal-managers-only = That takes the Manage Server permission.

command-name-preferences = preferences
command-preferences = Turn DMs from the bot, or challenges, off and on
preferences-title = ## Your preferences
preferences-direct-messages-on = ✅ **DMs are on.** Your panel and reminders come by DM.
preferences-direct-messages-off = 🚫 **DMs are off.** Your panel opens privately in the channel.
preferences-challenges-on = ✅ **Challenges are on.** Members can invite you to a duel.
preferences-challenges-off = 🚫 **Challenges are off.** You can still challenge others.
preferences-text-only-on = 📝 **Text only is on.** Your private screens use words instead of pictures.
preferences-text-only-off = 🖼️ **Text only is off.** Turn it on for a screen reader or slow data.
preferences-turn-on = Turn on
preferences-turn-off = Turn off
preferences-footer = -# They hold in every server. `/forget-me` removes all that I know of you.

command-name-forget-me = forget-me
command-forget-me = Remove your id and name from all that the bot has stored
forget-question =
    ## Forget you?
    Your id, name, ratings, points and preferences go, in every server. **This cannot be undone.**
    - You resign the duels you are in, you leave your cups, and I finish your drafts.
    - Others keep their results, against "Former member".
    - Messages already in channels stay. { $days ->
        [0] This bot makes no daily backups.
       *[other] Daily backups keep a copy for up to { $days } days.
    }
forget-yes = Forget me
forget-no = Keep my data
forget-done = Done. I no longer know you. Play again whenever you like, from a clean sheet.
forget-kept = Nothing was removed.
