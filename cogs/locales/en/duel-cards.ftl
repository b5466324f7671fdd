duel-card-values = 🎯 Shot **{ $shot }** · ➡️ Pass **{ $passing }** · 🛡️ Defence **{ $defence }**
duel-card-price = Costs 🪙 { $tokens }
duel-card-replaces = Replaces { $player }
duel-card-not-in-first-game = Left out in first-game mode.
duel-deck-motivation = Motivation card
duel-deck-first-half = Match card, first half
duel-deck-second-half = Match card, second half
duel-deck-scout = Scout card
duel-deck-fatigue = Fatigue card: it does nothing, and takes up room in a hand
duel-position = { $position ->
        [GK] Goalkeeper
        [DF] Defender
        [MF] Midfielder
        [FW] Forward
       *[fan] Fan
    }

duel-ability-boost = +{ $count } { $kind ->
        [shot] shot
        [pass] pass
       *[defence] defence
    }
duel-ability-tokens = +{ $count } { $kind ->
        [shot] shot
        [pass] pass
       *[defence] defence
    } { $count ->
        [one] token
       *[other] tokens
    }
duel-ability-draw = Draw { $count ->
        [one] a card
       *[other] { $count } cards
    }
duel-ability-play-again = Play another card
duel-ability-remove = Remove a team or fatigue card in your { $pile ->
        [hand] hand
       *[discard] discard pile
    } for good
duel-ability-injury = The opponent discards a random card
duel-ability-foul = The opponent is booked (yellow −1, red −2)
duel-ability-substitution = Lose your yellow card
duel-ability-special-shot = { $team } attacking: a special shot that scores 2 times in 3, once only
duel-ability-advance = Attacking: win a pass at once, once only
duel-ability-reroll = Re-roll your die
duel-ability-goalkeeper = Keeper (defence only): saves half of the shots
duel-ability-with-partner = { $ability } with { $partners } in play
duel-ability-when-attacking = { $ability } when attacking
duel-ability-when-defending = { $ability } when defending
duel-ability-when-behind = { $ability } when behind
duel-or = { " or " }
duel-consequence-fatigue = If used: +{ $count } fatigue { $count ->
        [one] card
       *[other] cards
    }
duel-consequence-leave = If used: it leaves the game, and its values do not count
