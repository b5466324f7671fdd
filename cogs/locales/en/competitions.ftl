command-name-predict = predict
command-predict = Name the scores of the coming matches
command-name-competition = competition
command-competition = Run a season of predictions
command-competition-start = Follow a league, a tournament or a team, here in this channel
command-name-list = list
command-competition-list = This server's competitions
command-name-rename = rename
command-competition-rename = Give a competition another name
command-name-move = move
command-competition-move = Move a competition to another channel
command-name-role = role
command-competition-role = Choose a role that follows the leader, or none
command-name-result = result
command-competition-result = Enter or correct a match's result
command-name-void = void
command-competition-void = Have a match give no points
command-name-export = export
command-competition-export = Download the table and the predictions as CSV
command-name-end = end
command-competition-end = End a competition now, and keep its table
option-name-league = league
option-competition-league = The league or tournament to follow
option-competition-team = Or one team, in all of this server's leagues
option-competition-name = What to call it
option-name-role = role
option-competition-role = A role for whoever leads
option-name-competition = competition
option-competition-competition = Which one, if there are several
option-name-channel = channel
option-competition-channel = Where to. By default, here
option-competition-match = The match
option-name-score = score
option-competition-score = Such as 2-1: with extra time, without a shoot-out

competition-predict = Predict
competition-table = Table
competition-matches = My predictions
competition-champion = 🏆 Champion
competition-remind-me = 🔔 Remind me
competition-reminders = 🔔 Reminders
competition-draft = 🃏 The draft
competition-draft-on = 🃏 Draft: { $match }
competition-choose-draft = 🃏 Open a draft
competition-choose-match = Change or look at a match
competition-choose-team = Choose a team
competition-choose = Competitions
competition-other-tables = Other tables
competition-correct = Correct the result
competition-void = Void the match
competition-enter-result = Enter a result
competition-end = End the competition

competition-day-number = Match day { $number }
competition-run-number = Round { $number }
competition-stage-play-off = Play-offs
competition-stage-last-32 = Round of 32
competition-stage-last-16 = Round of 16
competition-stage-quarter-final = Quarter-finals
competition-stage-semi-final = Semi-finals
competition-stage-third-place = Third place
competition-stage-final = Final
competition-undecided = Undecided
competition-postponed = postponed
competition-no-points = no points
competition-ended = Ended
competition-no-channel = its channel is gone: `/competition move`
competition-more-matches = Not listed here: { $count } more.
competition-and-more = { $names } and { $more } more
competition-how = Exact score 6 points, goal difference 4, winner 2. Winning the match's draft adds 2; the bot plays it for you if you are away.
competition-missing = { $count } to go
competition-all-predicted = **You have predicted every match that is open.**
competition-round-predicted = **{ $round }: done.** Go on, or come back later.
competition-is-over = This competition has ended.
competition-too-late = { $match } is closed, so that was not stored.
competition-you-named = You named { $score }
competition-your-cards = Your cards said { $score }
competition-earned = +{ $points } points
competition-draft-added = +{ $points } for winning the draft
competition-named-nothing = You named no score.
competition-draft-won = 🃏 Won the draft (+{ $points }): { $names }
competition-draft-later = This match is in a competition. Name a score, and you are dealt cards 15 minutes before kick-off.

competition-champion-ask = **{ $name }: who wins the final?** The right team earns { $points } points. Your pick is secret until the knock-out matches begin.
competition-champion-until = Picks close { $when }.
competition-champion-open = You can still pick a champion, for { $points } points.
competition-champion-yours = 🏆 Your champion: **{ $team }**
competition-champion-closed = **{ $name }**: the picks for champion are closed.
competition-champion-too-late = The knock-out matches have begun, so your pick was not stored.
competition-champion-was = **{ $team }** won the final. { $count ->
    [0] Nobody picked them, which would have earned { $points } points.
    [one] One member picked them, for { $points } points.
   *[other] { $count } members picked them, for { $points } points each.
}

competition-wish-reminded-on = 🔔 You get one reminder a round, a day before your first missing match.
competition-wish-reminded-off = 🔕 You get no reminders.
competition-wish-reminded-ask = Remind me
competition-wish-reminded-stop = Stop reminders
competition-wish-plays-live-on = 🃏 You are called when the cards are dealt, to play live.
competition-wish-plays-live-off = 🤖 The bot plays your cards, unless you come by.
competition-wish-plays-live-ask = Call me to play live
competition-wish-plays-live-stop = Stop calling me
competition-reminder = { $name }: you have not predicted { $match } yet. Missing this round: { $count }.
competition-kicks-off = It kicks off { $when }.

competition-points = { $points } pts
competition-exact = { $count } exact
competition-climbers = 📈 Climbed: { $names }
competition-no-points-yet = The first points come with the first result.
competition-under-way = **{ $name }** is open for predictions.
competition-round-won = { $count ->
    [one] 🏅 **{ $names }** wins the round with { $points } points.
   *[other] 🏅 **{ $names }** share the round with { $points } points.
}
competition-round-pointless = Nobody scored a point.
competition-champions = { $count ->
    [one] Champion of **{ $name }**, with { $points } points and { $exact } exact, in a field of { $players }.
   *[other] Joint champions of **{ $name }**, with { $points } points and { $exact } exact, in a field of { $players }.
}
competition-ended-empty = **{ $name }** has ended. Nobody scored a point.
competition-ruled = { $name } set the result: { $match }. The tables follow.
competition-voided = { $name } voided { $match }. It gives no points.
competition-feed-trouble = { $name }: the live feed is failing, or has no result. I keep trying, and predictions are safe. A moderator can enter a result.

competition-started =
    ## { $name } has started
    It follows **{ $follows }**, and runs by itself from here. Matches listed so far: { $count }. The first is { $match }, { $when }.
    - Each round gets one message here. Members press **Predict**, or use `/predict`.
    - 15 minutes before each kick-off, all who predicted are dealt into a draft.
    - Results come from the live feed, and each round ends with its table.
competition-started-champion = - Until the knock-out matches begin, members can pick a champion, for { $points } points.
competition-ends-final = - It ends after the final.
competition-ends-season = - It ends with the season, on { $day }.
competition-ends-idle = - It ends after { $days } days without a match.
competition-role = { $role } follows the leader.
competition-no-role = No role follows the leader.
competition-renamed = It is now called **{ $name }**.
competition-moved = **{ $name }** goes on in { $channel }.
competition-end-ask = End **{ $name }** now? Its table is kept, and whoever leads is champion. Matches without a result will not count.
competition-ended-now = **{ $name }** has ended.
competition-exported = **{ $name }**: the table, and every prediction of a finished match.
competition-which-result = Which match's result?
competition-none-overdue = No match is waiting for a result.
competition-void-ask = Void { $match }? It then gives no points in any competition, and the channel sees that you did it.
competition-who-won = The final ended level. Who won the shoot-out?
competition-which-way-round = You named the away team first. Which result do you mean?
competition-result-stored = Stored: { $match }

competition-heading-rank = Rank
competition-heading-member = Member
competition-heading-points = Points
competition-heading-exact = Exact
competition-heading-round = Round
competition-heading-kickoff = Kick-off (UTC)
competition-heading-home = Home
competition-heading-away = Away
competition-heading-home-goals = Home goals
competition-heading-away-goals = Away goals
competition-heading-named-home = Predicted home
competition-heading-named-away = Predicted away
competition-heading-draft = Draft points

competition-named-earns = You named { $score }, which earns **+{ $points }**.
competition-draft-adds = The draft adds **+{ $points }**.
competition-named-counts = In the competition your **{ $score }** counts, whatever your cards. They can win the draft, for +{ $points }.
competition-hope-why = It is your prediction in the competition, and I pick toward it whenever you do not.
competition-draft-counts = In the competition the score that you named counts, and winning the draft adds { $points }.
draft-ended-no-points = A moderator voided this match, so the draft has no result.

refusal-competition-none = No competition is running here. A server manager can start one with `/competition start`.
refusal-competition-managers-only = That needs the Manage Server permission.
refusal-competition-league-or-team = Give a league or a team: one of the two.
refusal-competition-feed-off = A competition needs the live feed, which is off. The bot's admin can turn it on with DUGOUT_FEED.
refusal-competition-feed-down = The live feed is not answering, so nothing was started. Try again in a few minutes.
refusal-competition-not-in-feed = The live feed does not have that league.
refusal-competition-no-fixtures = The live feed lists no coming match there. Try again when the fixtures are out.
refusal-competition-too-many = This server already runs { $limit } competitions. End one first, with `/competition end`.
refusal-competition-unknown-league = I know no league called “{ $league }”. Choose one from the list that appears as you type.
refusal-competition-unknown-team = No team called “{ $team }” has a coming match in this server's leagues.
refusal-competition-which-team = Which team do you mean: { $teams }?
refusal-competition-which = Say which competition: { $names }.
refusal-competition-which-match = Choose the match from the list that appears as you type.
refusal-competition-not-played = That match has not kicked off, so it can have no result.
refusal-competition-has-ended = That competition has ended.
refusal-competition-unknown-channel = I cannot see that channel.
refusal-competition-may-not-manage-roles = I need the Manage Roles permission to give a role. Give me it, or leave the role out.
refusal-competition-role-out-of-reach = I cannot give that role. Choose an ordinary role that is below my own in the server's list.
refusal-competition-role-too-strong = That role can moderate or manage the server. Choose one without such permissions.

rules-topic-competitions = Competitions
rules-competitions-title = Competitions
rules-competitions =
    A competition is a season of predictions on real matches. `/predict` takes one press a match, and you can change it until kick-off.
    - The exact score earns 6 points, the right goal difference 4, and the right winner 2. Extra time counts; a shoot-out does not.
    - 15 minutes before kick-off, all who predicted are dealt into a draft. Winning it adds 2. Cards never change the score that you named, and the bot plays for you if you are away.
    - In a tournament, picking the champion before the knock-out matches earns 10.
    - Level on points? Most exact scores goes first.
    - A postponed match keeps your prediction. An abandoned one gives no points.
