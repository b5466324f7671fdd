## The command

command-name-duel = duel
command-duel = Challenge a member, anyone or the computer to a football card duel
option-name-opponent = opponent
option-name-team = team
option-name-first-game = first_game
option-name-level = level
option-name-learning = learning
duel-option-opponent = Whom to challenge. Pick me to play the computer; leave it out for an open challenge
duel-option-team = Your team. Drawn by lot if you leave it out
duel-option-first-game = First-game mode: shorter halves, without the trickiest cards
duel-option-pace = Live, or by post with a day for each move
duel-option-level = Play the computer at this level
duel-option-learning = Long clocks, hints and no rating. On by default when either coach is new
duel-team-nankatsu = Nankatsu
duel-team-toho = Toho
duel-pace-live = Live
duel-pace-post = By post (a day a move)
duel-level-easy = easy
duel-level-normal = normal
duel-level-hard = hard
duel-computer = Computer ({ $level })
duel-computer-in-short = 🤖 { $level }

## The challenge

duel-challenge = ⚽ { $invited }, { $challenger } challenges you to a duel!
duel-challenge-open = ⚽ Who takes on { $challenger } in a duel?
duel-challenge-teams = A football match, played with cards. { $challenger } coaches **{ $team }**, against **{ $other }**.
duel-terms-live = ⏱️ Live: about { $length ->
        [short] 15
       *[full] 20
    } minutes, with { $clock } for a move.
duel-seconds = { $count } seconds
duel-minutes = { $count ->
        [one] a minute
       *[other] { $count } minutes
    }
duel-terms-post = 📮 By post: a day for each move. At a few moves a day, that is about { $length ->
        [short] 3
       *[full] 4
    } weeks.
duel-terms-learning = 🔰 A learning game, with hints and no rating. No need to know the rules.
duel-terms-not-learning = For a full, rated game, use `/duel` with `learning: False`.
duel-terms-first-game = 🃏 First-game mode: shorter halves, without the trickiest cards.
duel-terms-rated = 🏅 Without hints. A pair's first three duels a week count for the leaderboard.
duel-challenge-may-be-learning = If a first-time coach accepts, it is a shorter learning game, with no rating.
duel-challenge-expires = The challenge expires { $due }.
duel-offer-computer = { $challenger } can also play the computer at once:
duel-accept = Accept
duel-decline = Decline
duel-withdraw = Withdraw
duel-challenge-awaited = Your challenge is waiting for an answer. Your panel comes when it is accepted.
duel-you-decline = You declined the challenge.
duel-you-withdraw = You withdrew your challenge.
duel-declined = { $invited } declined { $challenger }'s challenge.
duel-withdrawn = { $challenger } withdrew the challenge.
duel-expired = { $challenger }'s challenge has expired. `/duel` makes a new one.
duel-lapsed = { $absent } never made a move, so the duel with { $present } has lapsed without a result.
duel-voided = { $challenger }'s duel was called off, without a result.
duel-panel-sent = ⚽ Kick-off! You play from your panel, which is in your DMs.
duel-title = Duel with { $coach } ({ $score })
duel-title-challenge = Your challenge to { $coach }
duel-title-open = Your open challenge

## How the match stands

duel-half = { $half ->
        [1] First half
        [2] Second half
        [3] Extra time, first half
       *[4] Extra time, second half
    }
duel-moment = { $half }, round { $round }
duel-moment-additional = { $half }, additional time
duel-you = you
duel-versus = { $one } v { $other }
duel-side-attacking = ⚽ **{ $team }** ({ $coach }) attacking
duel-side-defending = 🥅 **{ $team }** ({ $coach }) defending
duel-tokens = 🪙 Tokens { $tokens }
duel-has-keeper = 🧤 keeper
duel-has-rerolls = 🎲 { $count ->
        [one] a re-roll
       *[other] { $count } re-rolls
    }
duel-has-stopped = ✋ stopped
duel-hand-size = { $count } in hand
duel-chances = 📊 If both stop now: a shot scores **{ $shot }**, a pass works **{ $passing }** · { $played }/{ $limit } cards
duel-waiting = ⏳ Waiting for { $coach } to { $phase ->
        [take] take a card
        [remove] remove a card
        [attack] shoot or pass
        [defend] defend
        [reroll] decide on a re-roll
        [colour] pick a colour
       *[play] play
    }.
duel-thinking = 🤖 { $coach } is thinking…
duel-time-left = ⏱️ Time runs out { $due }
duel-special-shot = 🔥 Here comes the **{ $card }**! Both coaches pick a colour in secret.

## The panel

duel-hand = **🃏 Your hand**
duel-signs = 🎯 shot · ➡️ pass · 🛡️ defence
duel-hand-empty = **🃏 Your hand** is empty.
duel-hand-in-short = 🃏 Your hand:
duel-field = **🌱 Cards to take**
duel-field-in-short = 🌱 Open match cards:
duel-offers = **🪙 Or buy with your tokens**
duel-scouts-in-short = Scouts, in the menu:
duel-affordable = 🪙 You can afford, but not buy just now:
duel-removable = **🗑️ From your discard pile**
duel-your-turn = It is your turn.
duel-ask-take = Take a card into your hand.
duel-ask-play = { $role ->
        [attacking] Play a card to attack, or stop.
       *[defending] Play a card to defend, or stop.
    }
duel-ask-play-again = You may play another card.
duel-ask-motivate = Motivate a player before your turn ends?
duel-ask-end-turn = You have no further card to play now.
duel-ask-stop = You have no card to play now. Press Stop.
duel-ask-remove = Remove a card in your { $pile ->
        [hand] hand
       *[discard] discard pile
    } from the game?
duel-ask-attack = Shoot or pass?
duel-ask-defend = A { $action ->
        [shot] shot of 🎯
       *[pass] pass of ➡️
    }{ $attack } against your 🛡️{ $defence }. Spend tokens before the dice?
duel-ask-reroll = { $role ->
        [attacking] Your { $attack } loses to their { $defence }.
       *[defending] Your { $defence } loses to their { $attack }.
    } Roll your die again?
duel-ask-colour = { $role ->
        [attacking] { $card }! Pick a colour that the keeper will not.
       *[defending] { $card }! Guess the shot's colour to save it.
    }
duel-figures-attack = Each button shows its chance, dice and keeper included.{ $tokens ->
        [0] {""}
       *[other] {" "}+1 spends a token.
    }
duel-figures-tokens = If they then spend { $count } 🛡️ { $count ->
        [one] token
       *[other] tokens
    }: Shoot { $shot }, Pass { $passing }.
duel-figures = Each button shows your chance to { $role ->
        [attacking] { $action ->
            [shot] score
           *[pass] keep the ball
        }
       *[defending] { $action ->
            [shot] prevent a goal
           *[pass] win the ball
        }
    }.
duel-figures-colour = It is a goal { $goal } of the time.
duel-picked = You picked { $colour }.
duel-missed = ⏰ Your time ran out, so a move was made for you. { $left ->
        [one] If that happens again now, you forfeit.
       *[other] After { $left } more in a row, you forfeit.
    }
duel-notice = 🔔 { $member }, it is your turn in your duel with { $coach }.
duel-notice-away = 🔔 { $member }, your duel with { $coach } is going on without you.
duel-hinted = 💡 I would choose **{ $move }**.

duel-take-blind = Blind from the deck
duel-stop = Stop for this round
duel-end-turn = End my turn, stay in
duel-keep-all = Keep them all
duel-shot = { $tokens ->
        [0] Shoot
       *[other] Shoot +{ $tokens }
    } · { $chance }
duel-pass = { $tokens ->
        [0] Pass
       *[other] Pass +{ $tokens }
    } · { $chance }
duel-defend = { $tokens ->
        [0] No tokens
       *[other] Spend { $tokens }
    } · { $chance }
duel-roll-again = Roll again · { $chance }
duel-let-stand = Let it stand · { $chance }
duel-colour-red = Red
duel-colour-green = Green
duel-colour-blue = Blue
duel-without-ability = Play a card without its ability…
duel-buy-scout = 🪙 Buy a scout ({ $count })…
duel-more-moves = More ways ({ $page }/{ $pages })
duel-variant = { $card }: { $only ->
        [0] no ability
        [1] first ability only
       *[2] second ability only
    }
duel-hint = Hint
duel-resign = Resign
duel-resign-question = **Resign this duel?** It counts as a loss.
duel-give-up = Yes, resign
duel-play-on = Play on

duel-page-market = Scouts
duel-page-piles = My cards
duel-scouts = **🔭 Scouts**, for whoever pays first (✅ you have the tokens)
duel-motivation = **💪 Motivation**, for a player in your play area
duel-pile-deck = **Your deck** ({ $count }, in no order)
duel-pile-discard = **Your discard pile** ({ $count })
duel-pile-their-discard = **Their discard pile** ({ $count })
duel-pile-removed = **Out of the game** ({ $count })

## Help for a first-time coach

duel-lesson-take = The most goals wins. Each round starts with a new card, yours for good: high numbers are best.
duel-lesson-play-attacking = You have the ball. Take turns adding cards until both stop. Then your 🎯 (to shoot) or ➡️ (to pass) takes on their 🛡️.
duel-lesson-play-defending = They have the ball. Take turns adding cards to raise your 🛡️. If you stop, you keep the rest for the next round.
duel-lesson-play-again = That card lets you add another at once. If you only end your turn, you can still play later in this round.
duel-lesson-scout = Your tokens (🪙) can now buy a scout: a star who plays at once, and stays in your deck.
duel-lesson-motivate = A motivation card (🪙) makes a player in your play area stronger for good, and takes no turn.
duel-lesson-remove = With a weak card gone for good, you draw your strong ones more often.
duel-lesson-attack = Both sides add a die, and a tie is yours. A shot can score; a pass keeps the ball for another round.
duel-lesson-defend = Each token adds 1, then both sides add a die. Beat their total to win the ball. Tokens that you keep can buy stars.
duel-lesson-reroll = One of your cards lets you roll again, and the new roll stands.
duel-lesson-colour = A special shot needs no dice: the same colour is a save, and different colours are a goal.

## The end

duel-goal = ⚽ GOAL! { $score }
duel-save = 🧤 SAVED! { $score }
duel-goal-chance = chance of a goal: { $chance }
duel-won-played = 🏆 **{ $winner }** wins with { $team }, against { $loser }!
duel-won-resigned = 🏆 **{ $winner }** wins with { $team }: { $loser } resigned.
duel-won-timeout = 🏆 **{ $winner }** wins with { $team }: { $loser } stayed away, and forfeits.
duel-won-both = 🏆 Still level after extra time, so **{ $winner }** and **{ $loser }** both win!
duel-report = **Match report**
duel-more-goals = …and { $count } more.
duel-best-card = ⭐ Best card: **{ $card }** ({ $team })
duel-expected-goals = 📊 { $team } scored { $goals } from { $shots ->
        [one] 1 shot
       *[other] { $shots } shots
    } (expected goals: { $expected })
duel-decimal-point = .
duel-gain = -# { $coach } · { $gain }
duel-rematch = Rematch
duel-rematch-offered = Your rematch is on offer in { $channel }, with the teams swapped. Your new panel comes when it is accepted.
duel-rematch-is-full = This time it is a full, rated game, with shorter clocks and no hints.

## Refusals

refusal-duel-yourself = You cannot challenge yourself. To play alone, challenge me.
refusal-duel-other-bot = Other bots cannot play. To play the computer, challenge me.
refusal-duel-not-a-member = You can challenge only members of this server.
refusal-duel-level-needs-computer = A level is for the computer. Leave out either the opponent or the level.
refusal-duel-takes-no-challenges = { $member } has turned challenges off. An open challenge (`/duel` alone) is there for anyone to accept.
refusal-duel-own-challenge = This is your own challenge: the answer is up to someone else. You can withdraw it.
refusal-duel-not-invited = This challenge is for someone else. `/duel` makes your own.
refusal-duel-challenger-only = Only the challenger can do that.
refusal-duel-has-begun = That duel has already begun.
refusal-duel-not-begun = That duel has not begun.
refusal-duel-challenge-gone = That challenge is no longer open. `/duel` makes a new one.
refusal-duel-not-over = A rematch needs a duel that is over.
refusal-duel-no-rematch = A rematch cannot be played there any more. Use `/duel` in the server.
refusal-duel-opponent-is-gone = Your opponent has removed their data, so there is no rematch. `/duel` starts a new game.
