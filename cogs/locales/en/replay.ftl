replay-open = Replay
command-name-replay = replay
command-replay = Step through a finished game of this server
option-name-game = game
option-replay-game = Which game? Your last one if you leave it out

replay-first = Start
replay-previous = Previous
replay-next = Next
replay-last = End
replay-position = Replay, { $frame } of { $frames }
replay-choose-goal = Jump to a goal
replay-choose-game = Another game
replay-voided = 🚫 This game was voided, and does not count.
replay-none = No game has been finished in this server yet. Start one with `/duel` or `/draft start`.
replay-none-of-yours = You have not finished a game here yet. These are the server's latest.
replay-computer = Computer
replay-simulated = Simulated match { $score }
replay-players = { $players } players
replay-result = Result
replay-won = { $winner } won
replay-coaches = { $coach } coaches { $team }
replay-draft-won = 🏆 { $names } won{ $winners ->
    [one] {""}
   *[other] {" "}together
}.
replay-shootout = Shootout of { $entrants }

replay-void = Void this duel
replay-void-ask = **Void this duel?** It leaves the ratings and both records, and this cannot be undone. The channel where it was played will see your name.
replay-void-yes = Yes, void it
replay-voided-by = 🚫 Moderator { $moderator } voided this duel. It does not count.

refusal-replay-already-voided = That game has already been voided.
refusal-replay-unknown = I know no such finished game in this server. `/replay` suggests the ones that you can watch.
