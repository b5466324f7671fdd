duel-card-values = 🎯 Schot **{ $shot }** · ➡️ Pass **{ $passing }** · 🛡️ Verdediging **{ $defence }**
duel-card-price = Kost 🪙 { $tokens }
duel-card-replaces = Vervangt { $player }
duel-card-not-in-first-game = Doet niet mee in de eerste-spelmodus.
duel-deck-motivation = Motivatiekaart
duel-deck-first-half = Wedstrijdkaart, eerste helft
duel-deck-second-half = Wedstrijdkaart, tweede helft
duel-deck-scout = Scoutkaart
duel-deck-fatigue = Vermoeidheidskaart: doet niets en neemt plaats in je hand in
duel-position = { $position ->
        [GK] Keeper
        [DF] Verdediger
        [MF] Middenvelder
        [FW] Aanvaller
       *[fan] Supporter
    }

duel-ability-boost = +{ $count } { $kind ->
        [shot] schot
        [pass] pass
       *[defence] verdediging
    }
duel-ability-tokens = +{ $count } { $kind ->
        [shot] schot
        [pass] pass
       *[defence] verdedigings
    }{ $count ->
        [one] fiche
       *[other] fiches
    }
duel-ability-draw = Trek { $count ->
        [one] een kaart
       *[other] { $count } kaarten
    }
duel-ability-play-again = Speel nog een kaart
duel-ability-remove = Verwijder voorgoed een ploeg- of vermoeidheidskaart uit je { $pile ->
        [hand] hand
       *[discard] aflegstapel
    }
duel-ability-injury = De tegenstander legt een willekeurige kaart af
duel-ability-foul = De tegenstander gaat op de bon (geel −1, rood −2)
duel-ability-substitution = Je gele kaart vervalt
duel-ability-special-shot = { $team } in de aanval: een speciaal schot dat 2 op de 3 keer raak is, eenmalig
duel-ability-advance = In de aanval: win meteen een pass, eenmalig
duel-ability-reroll = Gooi je dobbelsteen opnieuw
duel-ability-goalkeeper = Keeper (alleen verdedigend): stopt de helft van de schoten
duel-ability-with-partner = { $ability } met { $partners } in het spel
duel-ability-when-attacking = { $ability } in de aanval
duel-ability-when-defending = { $ability } in de verdediging
duel-ability-when-behind = { $ability } bij achterstand
duel-or = { " of " }
duel-consequence-fatigue = Bij gebruik: +{ $count } { $count ->
        [one] vermoeidheidskaart
       *[other] vermoeidheidskaarten
    }
duel-consequence-leave = Bij gebruik: verlaat het spel, en de waarden tellen niet
