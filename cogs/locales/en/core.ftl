former-member = Former member
open-panel = My panel
go-to-panel = Go to my panel
back = Back
dms-closed = 📭 Your DMs are closed, so your panel is here, where only you can see it. `/hand` brings it back.
dms-closed-call = { $member }, I cannot send you a DM. Open your panel here: only you will see it.
game-set-aside = ⚠️ Game { $game } is damaged and has been paused. Nothing was deleted: the bot's admin can find the cause in its log.

command-name-hand = hand
command-hand = Bring back your private panel
hand-which = Which game?
hand-none = You are in no game here. Start one with `/duel` or `/draft start`.

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files

refusal-unknown-control = I do not know that button.
refusal-unknown-game = That game is not here any more.
refusal-damaged-game = That game is damaged and has been paused. The bot's admin can find the cause in its log.
refusal-game-over = That game is over.
refusal-not-your-game = You are not playing in this game.
refusal-not-your-turn = It is not your turn.
refusal-old-panel = That button was for an earlier moment, so nothing changed. This is how it stands now.
refusal-illegal-move = That move is not allowed now.
refusal-only-in-a-server = That works only in a server.
refusal-moderators-only = Only a moderator can do that.
refusal-not-in-this-channel = Games on this server are played in { $channels }.
refusal-missing-permissions = I cannot run a game here without these permissions: { $permissions }. A server manager can give me them.
refusal-too-many-games = You are already in { $limit } games. Finish one first: `/hand` lists them.
refusal-server-has-too-many-games = This server already has { $limit } games going on. Try again when one has ended.
refusal-too-fast = You are pressing faster than I can follow. Wait a second.
refusal-busy = I am very busy, so nothing changed. Press again in a moment.
refusal-disk-full = The bot's disk is full or failing, so that was not saved and nothing changed. The clocks stand still; try again soon.
refusal-database-locked = The bot's database is locked, so that was not saved and nothing changed. The clocks stand still; try again soon.
refusal-our-fault = Something went wrong on my side. Your game is safe: `/hand` shows how it stands.
