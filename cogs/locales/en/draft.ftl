## Commands
command-name-draft = draft
command-name-start = start
command-name-moderate = moderate
option-name-match = match
option-name-pace = pace
option-name-spoiler-delay = spoiler_delay
option-name-hours = hours
command-draft = Draft cards and predict a football score
command-draft-start = Open a draft that anyone here can join
command-draft-moderate = Stand in for a host, correct a final score or void a draft
option-draft-match = A coming match, or two teams to referee yourself. Leave empty for a simulated match
option-draft-pace = Quick, or slow with long clocks. Slow by default when kick-off is more than two hours away
option-draft-spoiler-delay = Seconds to hold a live feed's events back, for a late stream
option-draft-hours = Hours until kick-off, for a match that is not in the list
draft-pace-quick = Quick: done in 12 minutes
draft-pace-slow = Slow: spread out until kick-off
draft-in-minutes = in { $count } min
draft-in-hours = in { $count } hours
draft-in-days = in { $count } days
draft-title = Draft: { $home } – { $away }
draft-alert = { $what } · Draft: { $match }
draft-alert-panel = { $name }: your panel
draft-alert-referee = { $name }: you report the match

## The match
draft-simulated-home = Harbour
draft-simulated-away = Hillside
draft-source-simulated = 🎲 Simulated match
draft-source-refereed = 📣 Refereed by the host
draft-source-followed = 📡 Real match, followed live
draft-source-own-match = 📣 No live feed
draft-delayed = { $seconds } s behind
draft-phase-first-half = First half
draft-phase-half-time = Half-time
draft-phase-second-half = Second half
draft-phase-shootout = Full time
draft-phase-over = Full time
draft-event-kick-off = Kick-off
draft-event-goal = Goal
draft-event-disallowed = Disallowed goal
draft-event-offside = Offside
draft-event-substitution = Substitution
draft-event-yellow = Yellow card
draft-event-red = Red card
draft-event-half-time = Half-time
draft-event-second-half = Second half
draft-event-final-whistle = Final whistle
draft-event-correction = Score set to { $score }
draft-undid = ↩️ { $name } undid: { $what }
draft-amended = ✏️ { $name }: { $what }
draft-kick-off-at = Kick-off: { $time } ({ $when }).
draft-kick-off-simulated = The match begins when everyone is ready, and takes about three minutes.
draft-kick-off-refereed = { $host } gives the kick-off.

## The lobby
draft-pitch = **Predict the final score** with cards that you pick in turn. Or just name a score, and I pick for you.
draft-joined = **Players ({ $count }):** { $names }
draft-and-more = { $names } and { $count } more
draft-starts = ⏳ Picking begins { $when }.
draft-starts-with-two = ⏳ Picking begins { $when }, if two have joined.
draft-starts-after-two = ⏳ Waiting for a second player, until just before kick-off.
draft-hosted-by = Hosted by { $name }.
draft-unfollowed-no-feed = 📣 { $host } referees, and reports what happens in the match.
draft-unfollowed-unlisted = 📣 The live feed lists no such coming match, so { $host } referees, and reports what happens.
draft-unfollowed-feed-down = 📣 The live feed is not answering, so { $host } referees, and reports what happens.
draft-fewer-actions = Actions that need an event this feed does not report are left out.
draft-delay-answers = Because of the delay, I answer VAR, Red Card and Super-sub for you.
draft-begins-named = { $name } picks first.
draft-begins-by-vote = A secret vote decides who picks first.
draft-join = Join
draft-leave = Leave
draft-start = Start
draft-computers-add = Add computer players
draft-computers-remove = Remove computer players
draft-computers-friendly = With computer players, this is a friendly.
draft-computer = Computer { $number }
draft-cancel = Cancel the draft
draft-who-begins = Who begins?
draft-vote = Vote
draft-you-are-in = ✅ You are in.
draft-left = You have left this draft.
draft-left-but-host = You are not playing now, but you are still the host.
draft-vote-ask = 🗳️ **Who is the worst footballer here?** They pick first. Votes stay secret until the draft begins.
draft-vote-prompt = Point at someone
draft-hope-ask = **Which score do you hope for?** { $home } first.
draft-hope-why = I pick toward it whenever you do not.
draft-hope-is-no-prediction = I pick toward it whenever you do not. It does not change your score in `/predict`.
draft-hope-instead = Or name a score, and I play for you
draft-hope-noted = You hope for **{ $score }**.
draft-hope-short = you hope for **{ $score }**
draft-hope-near-exact = That is the score that you hope for.
draft-hope-near-difference = Not the **{ $score }** that you hope for, but the same goal difference.
draft-hope-near-winner = Not the **{ $score }** that you hope for, but the same winner.
draft-hope-near-miss = That is another outcome than the **{ $score }** that you hope for.
draft-hope-change = Change score
draft-hope-name = Name a score
draft-resting = 🔕 You can put your phone away: I play for you, and do not call you.
draft-resting-referee = 🔕 I play your cards, but you still report the match.
draft-call-me = Call me for my turns
draft-you-play = You pick your own cards. I call you when it is your turn.

## The board
draft-picking = ⏳ **{ $name }** is picking (time is up { $when }).
draft-stage-transfer = ⏳ Those with a Transfer card are choosing.
draft-stage-teamplayer = ⏳ Teamplayers are choosing a partner.
draft-laid-count = **{ $laid } of { $count }** have laid their prediction.
draft-locked = 🔒 Predictions are locked. You see them all at kick-off.
draft-locked-until-result = 🔒 Predictions are locked. The result settles this draft, unless a moderator referees the match.
draft-crowd = **{ $count } players** at { $tables } tables
draft-picks = { $made } of { $total } cards picked
draft-come-and-pick = Open **My panel** to pick your own cards. Otherwise I pick for you.
draft-grid = **{ $count } predictions**: home goals down, away goals across
draft-would-win = 🏆 **Would win now:** { $names }
draft-would-shoot = 🏆 **Level now:** { $names }
draft-winners = 🏆 Won by { $names }
draft-no-result = no result
draft-predict-it = predict the score
draft-fired-at = { $action } hit { $names }
draft-fired-for = { $action }: { $names }
draft-feed-is-down = ⚠️ No news is coming from the live feed, so this may be behind. I keep trying.
draft-find = Find a player
draft-host = Host
draft-referee = Referee's panel
draft-table-of = Table { $number } of { $count }
draft-table-before = Previous table
draft-table-after = Next table
draft-find-friend = See a friend's cards
draft-friend-is-out = They are not playing in this draft.

## What a card did
draft-note-picked = { $name } took { $gained }.
draft-note-mascot = { $reader ->
    [doer] you took the mascot.
   *[other] { $name } took the mascot.
}
draft-note-mascot-with = { $reader ->
    [doer] you took the mascot from { $target }.
    [target] { $name } took the mascot from you.
   *[other] { $name } took the mascot from { $target }.
}
draft-note-traded = { $reader ->
    [doer] you traded { $lost } for { $gained }.
   *[other] { $name } traded { $lost } for { $gained }.
}
draft-note-traded-with = { $reader ->
    [doer] you gave { $target } { $lost } and took { $gained }.
    [target] { $name } took your { $gained } and gave you { $lost }.
   *[other] { $name } gave { $target } { $lost } and took { $gained }.
}
draft-note-paired = { $reader ->
    [doer] you paired up with { $target }.
    [target] { $name } chose you as partner: you win together.
   *[other] { $name } paired up with { $target }.
}
draft-note-swapped = { $reader ->
    [doer] you turned the prediction of { $target } round.
    [target] { $name } turned your prediction round.
   *[other] { $name } turned the prediction of { $target } round.
}
draft-note-sent-off = { $reader ->
    [doer] you made { $target } trade { $lost } for { $gained }.
    [target] { $name } made you trade { $lost } for { $gained }.
   *[other] { $name } made { $target } trade { $lost } for { $gained }.
}
draft-note-drew = { $reader ->
    [doer] you drew { $gained }.
   *[other] { $name } drew { $gained }.
}
draft-note-laid-anew = { $name } laid anew.
draft-note-saved = { $reader ->
    [doer] the Goalkeeper of { $target } stopped you.
    [target] your Goalkeeper stopped { $name }, and is now used.
   *[other] the Goalkeeper of { $target } stopped { $name }.
}
draft-note-lapsed = { $reader ->
    [doer] what you chose was no longer possible.
   *[other] what { $name } chose was no longer possible.
}

## A player's panel
draft-your-prediction = Your prediction: **{ $score }**
draft-your-cards = Your cards: { $cards }
draft-your-partner = 🤝 You play together with { $name }.
draft-your-mascot = You have the mascot.
draft-counts-as = At this score your prediction counts as: **{ $held }**
draft-you-lead = { $how ->
    [exact] 🏆 **You would win now:** you have the exact score.
   *[closest] 🏆 **You would win now:** your goal difference is the closest.
}
draft-you-are-level = { $how ->
    [exact] 🏆 You have the exact score now, as do others: { $names }.
   *[closest] 🏆 You are closest on goal difference now, level with { $names }.
}
draft-you-trail = { $how ->
    [exact] **{ $name }** leads with { $held }: the exact score.
   *[closest] **{ $name }** leads with { $held }: the closest goal difference.
}
draft-timeout-chose = ⏰ Time ran out: I chose **{ $choice }**.
draft-timeout-passed = ⏰ Time ran out on your { $action }: I changed nothing.
draft-timeout-played = ⏰ Time ran out, so I played your { $action }: **{ $choice }**.
draft-timeout-above = ⏰ Time ran out, so I made that choice.
draft-played-for-chose = 🤖 I chose **{ $choice }** for you.
draft-played-for-passed = 🤖 I left your { $action } unused.
draft-played-for-played = 🤖 I played your { $action } for you: **{ $choice }**.
draft-played-for-above = 🤖 I made that choice for you.
draft-points-change = Your points at { $score }: { $before } → **{ $after }**.
draft-points-stay = Your points at { $score } stay { $after }.
draft-best-at-table-now = 🥇 Best at your table now: **{ $names }**
draft-clock-is-short = Short clocks until you press anything.
draft-you-won = 🏆 **You won!**
draft-all-set = ✅ It stays secret until kick-off.
draft-autopilot-is-on = 🤖 I am playing your cards for you.
draft-autopilot-on = Play for me
draft-autopilot-off = I'll play myself
draft-change-prediction = Change prediction
draft-lay-anew = **Choose a prediction** in place of { $score }.
draft-cards = Card texts
draft-my-table = My table
draft-dms-on = DM me my turns
draft-dms-off = Stop DMs
draft-dms-sent = Your panel is in your DMs.

## Decisions
draft-ask-pick = 👉 **Take a card** ({ $left } to go)
draft-ask-lay = 👉 **Lay your prediction**, { $home } first.
draft-ask-transfer = 👉 **Transfer:** you may trade one of your cards for another player's.
draft-ask-teamplayer = 👉 **Teamplayer:** name a partner. The better of your two predictions counts, and you win together.
draft-ask-var = 👉 **VAR:** a goal was disallowed, so you may change your prediction.
draft-ask-super-sub = 👉 **Super-sub:** you may trade one of your cards for an open one. Each choice gives your new prediction.
draft-ask-change-of-ends = 👉 **Change of Ends:** you may turn another player's prediction round. Whose?
draft-ask-red-card = 👉 **Red Card:** you may replace one of another player's score cards by the top of the deck (?).
draft-ask-coach = 👉 **Coach:** you may draw one more card, and then change your prediction.
draft-ask-coach-lay = 👉 **Coach:** you may change your prediction.
draft-keep = Keep { $score }
draft-give = Give { $card }
draft-my-choice = ⏳ Otherwise, { $when }: **{ $choice }**
draft-pass = No, thanks
draft-draw = Draw
draft-take-which = 👉 **Transfer:** you give { $card }. Which do you take?
draft-sub-option = { $score }, taking { $card }
draft-in-place-of = In place of { $card }
draft-would-be-stopped = their Goalkeeper stops it
draft-is-your-partner = your partner
draft-choose = Choose
draft-more-choices = More choices

## Reminders
draft-call-pick = Take a card
draft-call-lay = Lay your prediction
draft-call-transfer = Play your Transfer
draft-call-teamplayer = Name a partner
draft-call-var = Play your VAR
draft-call-super-sub = Play your Super-sub
draft-call-change-of-ends = Play your Change of Ends
draft-call-red-card = Play your Red Card
draft-call-coach = Play your Coach
draft-call-coach-lay = Play your Coach
draft-call-shootout = You are in the shootout

## The shootout and the result
draft-shootout-sudden-death = Those still level draw one more each.
draft-shootout = 🥅 **Shootout**
draft-shootout-why = { $how ->
    [exact] 🥅 **Shootout:** { $count } have the exact score.
   *[closest] 🥅 **Shootout:** { $count } are equally close on goal difference.
}
draft-shootout-how = Five cards each. 2, 3, 4+ and the mascot are hits; most hits wins.
draft-shootout-tally = { $count } with { $hits } ✅
draft-you-shoot = 🥅 You are in a shootout of { $count }. I turn your cards over:
draft-others-shoot = 🥅 **{ $name }** ({ $held }) and { $count } more were closer, and hold a shootout.
draft-won-by-exact = That was the exact score.
draft-won-by-goal-difference = Nobody had it exactly, so the closest goal difference won.
draft-won-by-shootout = { $how ->
    [exact] { $count } had the exact score, and a shootout decided.
   *[closest] { $count } were equally close on goal difference, and a shootout decided.
}
draft-won-with = 🏆 **{ $names }** won with { $held }.
draft-lost-shootout = 🥅 You were level, and lost the shootout { $own }–{ $winners }: { $cards }
draft-best-at-table = 🥇 Best at your table: **{ $names }**
draft-times-best-at-table = Best at the table: { $count }×
draft-cards-earn = In the competition your cards earn **+{ $points }**.
draft-cards-count = The cards also earn points in the competition. Winning the draft adds none there.
draft-you-held = You held **{ $held }**.
draft-you-held-hope = You held what you hoped for: **{ $held }**.
draft-you-hoped = You hoped for **{ $hope }**, and held **{ $held }**.
draft-result-held = held { $held }
draft-result-held-hope = hoped and held { $held }
draft-result-hoped = hoped { $hope }, held { $held }
draft-points = +{ $points } pts
draft-result-rest = And { $count } more. Your own points are on your panel.
draft-counts-for-real = Counts for the real-match table of `/leaderboard`.
draft-counts-for-friendly = Counts for the friendlies table of `/leaderboard`.
draft-ended-no-points = A moderator voided this match, so the draft has no result.
draft-ended-lapsed = This draft has lapsed: it takes two players. `/draft start` opens a new one, in which you can add computer players.
draft-ended-match-voided = Moderator { $name } voided this match, so the draft has no result.
draft-ended-no-result-yet = The moderator's result was taken back, so this draft waits for a new one.
draft-ended-competition-ended = The competition was ended, so its draft ends without a result.
draft-ended-cancelled = { $name } cancelled this draft. It has no result.
draft-ended-voided = Moderator { $name } voided this draft. It does not count.
draft-ended-postponed = The match is postponed, so this draft ends without a result.
draft-ended-abandoned = The match was abandoned, so this draft ends without a result.
draft-ended-expired = No final whistle came, so this draft ends without a result.
draft-ended-channel-lost = I lost this draft's channel, so it ends without a result.

## Notices
draft-notice-vote = 🗳️ The votes are in: **{ $name }** picks first.
draft-notice-moved = The match has a new time.
draft-notice-feed-down = The live feed is not answering. I keep trying and will catch up, or you can take over as the referee.
draft-notice-feed-unclear = The live feed does not say clearly how the match stands. You can take over as the referee.
draft-notice-feed-says-off = The live feed says that the match is postponed or abandoned. If that stays so, this draft ends without a result { $when }. If the match is being played, you can take over as the referee.
draft-notice-kick-off-is-due = It is time for the match. Report the kick-off when it begins: that locks the predictions.
draft-notice-took-over = 📣 { $name } has taken over from the live feed, and referees from here.
draft-notice-feed-settled = No final whistle came, so I took the final score from the live feed.
draft-notice-shared = The host shares the referee's panel with you.
draft-notice-host-left = The host has left, so you referee this match from here.
draft-notice-stood-in = Moderator { $name } stands in as the host.
draft-notice-corrected = ✏️ Moderator { $name } corrected the final score from { $before } to **{ $after }**.
draft-notice-confirmed = Moderator { $name } confirmed the final score, **{ $after }**.
draft-notice-ruled = ✏️ Moderator { $name } gave this match the final score **{ $after }**.
draft-notice-ruling-lifted = ↩️ Moderator { $name } lifted the ruling on this match.
draft-notice-feed-corrected = ✏️ The live feed corrected the final score from { $before } to **{ $after }**.
draft-notice-referees = 📣 Moderator { $name } referees this match.

## The host's panel
draft-begins-ask = **Who picks first?** By tradition, the worst footballer of the group.
draft-by-lot = Draw lots
draft-by-vote = Hold a secret vote
draft-cancel-ask = Cancel this draft for everyone? It will have no result.
draft-cancel-yes = Yes, cancel the draft
draft-host-may-rest = The match runs by itself, so it needs no referee.
draft-host-is-done = The match is over. If the score is wrong, a moderator can correct it with `/draft moderate`.
draft-referee-later = You are a referee. The buttons come here once the draft has begun.
draft-referee-wait = **Referee's panel.** Players are still drafting. Press Kick-off when the match begins: I finish for whoever is not ready.
draft-referee-ready = **Referee's panel.** Everyone is ready. Press Kick-off when the match begins.
draft-undo = Undo: { $what }
draft-more = More…
draft-still-choosing = ⏳ Still choosing: { $names }. Second half or Final whistle has me choose for them.
draft-set-score = Set the score
draft-score-field = The score now, home side first
draft-share = Share this panel with…
draft-whistle-ask = **End the match at this score?** Extra time counts; penalties do not. This cannot be undone.
draft-disallowed-ask = **A goal is disallowed.** Is it in the score above?
draft-take-back = Yes: take one from { $team }
draft-never-counted = No: the score stays
draft-doubled = ⚠️ { $name } has already reported this, so it counts once: { $what }
draft-another = This was another one
draft-take-over = Take over as referee
draft-take-over-ask = Stop following the live feed for good, and report the match yourself? It then counts as a friendly, unless a moderator who does not play confirms the final score.

## Moderators
draft-moderate = Moderate
draft-moderate-which = Which draft? An older one has these tools on its board.
draft-moderate-none = This server has no draft to moderate.
draft-moderate-how = The channel will see what you do here, and your name.
draft-stand-in = Stand in as host
draft-correct = Correct the final score
draft-final-score-field = Final score, home side first, no penalties
draft-void = Void
draft-void-ask = Void this draft? Nobody gets points for it, and this cannot be undone.
draft-void-yes = Void the draft
draft-void-match-ask = Voiding the **match** takes its points out of every draft and competition on this server. You can lift that later, and a draft that was under way then goes on.
draft-void-match-yes = Void the match
draft-moderate-is-ruling = A corrected score counts in every draft and competition on this server that has this match.
draft-lift-ruling = Lift the ruling
draft-referee-it = Referee this match

## Refusals
refusal-draft-may-not-host = On this server, hosting a draft takes one of these roles: { $roles }.
refusal-draft-host-only = That is for the host, { $name }. If they are gone, a moderator can stand in with `/draft moderate`.
refusal-draft-has-no-host = This draft runs by itself, and has no host.
refusal-draft-match-is-ruled = A moderator has voided this match or given its result, so it takes no new draft.
refusal-draft-moderators-referee = Only a moderator can referee this match. If none does, its result settles the draft.
refusal-draft-join-first = You are not in this draft yet.
refusal-draft-is-full = This draft is full: it takes { $limit } players.
refusal-draft-needs-two = A draft takes two players. Wait for someone to join.
refusal-draft-not-started = The draft has not begun yet.
refusal-draft-already-started = The draft has already begun.
refusal-draft-too-late-to-leave = The cards are dealt, so your seat stays. Press Play for me, and you need do nothing more.
refusal-draft-too-late-to-cancel = Predictions are locked, so only a moderator can end this draft now.
refusal-draft-lots-at-several-tables = With more than 12 players there are several tables, and lots decide who picks first.
refusal-draft-no-such-player = They are not playing in this draft.
refusal-draft-not-refereed = This match runs by itself, so it takes no reports.
refusal-draft-nothing-to-correct = Only the final score of a real match that still counts can be corrected.
refusal-draft-void-own-first = You play in this draft and in a later one on the same match, which would then count for you instead. Void the later one first, or ask another moderator.
refusal-draft-share-in-the-server = To share this panel, open it from the board in the server, and choose there.
refusal-draft-share-with-members = Only members of this server can referee, and no bots.
refusal-predictions-locked = Kick-off has passed, so predictions are locked and nobody can join.
refusal-cannot-lay-yet = You can lay your prediction once your table has all its cards.
refusal-not-kicked-off = The match has not kicked off yet.
refusal-wrong-moment = The match is past that moment, so nothing changed.
refusal-already-reported = That was already reported, so it counts once.
refusal-no-goal-to-take-back = That side has no goal to take back.
refusal-impossible-score = That score is too high.
refusal-too-many-events = This match has all the events it can hold. Only the final whistle is left.
refusal-match-over = The match is over.
refusal-nothing-to-undo = There is nothing left to undo.
refusal-score-unreadable = I cannot read “{ $text }” as a score. Write it like 3-1.
refusal-score-too-high = A side scores at most { $limit } goals.
refusal-match-empty = Name two teams, like `Netherlands - Japan`, or leave the match out for a simulated one.
refusal-match-too-long = That is too long for a match: use at most { $limit } characters.
refusal-match-team-too-long = A team's name can have at most { $limit } characters.
refusal-match-needs-two-teams = I find no coming match and no two teams in “{ $text }”. Write it like `Netherlands - Japan`.
refusal-match-same-team = { $team } cannot play against itself.
refusal-match-ambiguous = That can be read in more than one way. Type the one that you mean as it is written here: { $readings }
refusal-match-not-coming = That match has begun or is no longer listed. Type its two teams to referee it yourself.
