## The command

command-name-duel = duel
command-duel = Daag een lid, wie dan ook of de computer uit voor een voetbalduel met kaarten
option-name-opponent = tegenstander
option-name-team = ploeg
option-name-first-game = eerste_spel
option-name-level = niveau
option-name-learning = oefenspel
duel-option-opponent = Wie je uitdaagt. Kies mij voor de computer; laat het leeg voor een open uitdaging
duel-option-team = Jouw ploeg. Laat je het leeg, dan wordt er geloot
duel-option-first-game = Eerste-spelmodus: kortere helften, zonder de lastigste kaarten
duel-option-pace = Live, of per post met een dag per zet
duel-option-level = Speel tegen de computer op dit niveau
duel-option-learning = Veel bedenktijd, tips en geen rating. Staat vanzelf aan als een van de coaches nieuw is
duel-team-nankatsu = Nankatsu
duel-team-toho = Toho
duel-pace-live = Live
duel-pace-post = Per post (een dag per zet)
duel-level-easy = makkelijk
duel-level-normal = normaal
duel-level-hard = moeilijk
duel-computer = Computer ({ $level })
duel-computer-in-short = 🤖 { $level }

## The challenge

duel-challenge = ⚽ { $invited }, { $challenger } daagt je uit voor een duel!
duel-challenge-open = ⚽ Wie durft een duel aan met { $challenger }?
duel-challenge-teams = Een voetbalwedstrijd met kaarten. { $challenger } coacht **{ $team }**, tegen **{ $other }**.
duel-terms-live = ⏱️ Live: ongeveer { $length ->
        [short] 15
       *[full] 20
    } minuten, met { $clock } per zet.
duel-seconds = { $count } seconden
duel-minutes = { $count ->
        [one] een minuut
       *[other] { $count } minuten
    }
duel-terms-post = 📮 Per post: een dag per zet. Met een paar zetten per dag is dat ongeveer { $length ->
        [short] 3
       *[full] 4
    } weken.
duel-terms-learning = 🔰 Een oefenspel, met tips en zonder rating. Je hoeft de regels niet te kennen.
duel-terms-not-learning = Voor een volledig spel met rating: `/duel` met `oefenspel: False`.
duel-terms-first-game = 🃏 Eerste-spelmodus: kortere helften, zonder de lastigste kaarten.
duel-terms-rated = 🏅 Zonder tips. De eerste drie duels van een tweetal per week tellen voor de ranglijst.
duel-challenge-may-be-learning = Neemt een nieuwe coach de uitdaging aan, dan wordt het een korter oefenspel, zonder rating.
duel-challenge-expires = De uitdaging verloopt { $due }.
duel-offer-computer = { $challenger } kan ook meteen tegen de computer spelen:
duel-accept = Aannemen
duel-decline = Afwijzen
duel-withdraw = Intrekken
duel-challenge-awaited = Je uitdaging wacht op antwoord. Je paneel komt zodra ze is aangenomen.
duel-you-decline = Je hebt de uitdaging afgewezen.
duel-you-withdraw = Je hebt je uitdaging ingetrokken.
duel-declined = { $invited } heeft de uitdaging van { $challenger } afgewezen.
duel-withdrawn = { $challenger } heeft de uitdaging ingetrokken.
duel-expired = De uitdaging van { $challenger } is verlopen. Met `/duel` maak je een nieuwe.
duel-lapsed = { $absent } heeft geen enkele zet gedaan, dus het duel met { $present } is vervallen, zonder uitslag.
duel-voided = Het duel van { $challenger } is afgelast, zonder uitslag.
duel-panel-sent = ⚽ De aftrap! Je speelt vanaf je paneel, in je privéberichten.
duel-title = Duel met { $coach } ({ $score })
duel-title-challenge = Je uitdaging aan { $coach }
duel-title-open = Je open uitdaging

## How the match stands

duel-half = { $half ->
        [1] Eerste helft
        [2] Tweede helft
        [3] Eerste verlenging
       *[4] Tweede verlenging
    }
duel-moment = { $half }, ronde { $round }
duel-moment-additional = { $half }, blessuretijd
duel-you = jij
duel-versus = { $one } – { $other }
duel-side-attacking = ⚽ **{ $team }** ({ $coach }) valt aan
duel-side-defending = 🥅 **{ $team }** ({ $coach }) verdedigt
duel-tokens = 🪙 Fiches { $tokens }
duel-has-keeper = 🧤 keeper
duel-has-rerolls = 🎲 { $count ->
        [one] een herworp
       *[other] { $count } herworpen
    }
duel-has-stopped = ✋ gestopt
duel-hand-size = { $count } in de hand
duel-chances = 📊 Als beiden nu stoppen: schot raak **{ $shot }**, pass komt aan **{ $passing }** · { $played }/{ $limit } kaarten
duel-waiting = ⏳ Wachten tot { $coach } { $phase ->
        [take] een kaart pakt
        [remove] een kaart verwijdert
        [attack] schiet of passt
        [defend] verdedigt
        [reroll] over een herworp beslist
        [colour] een kleur kiest
       *[play] speelt
    }.
duel-thinking = 🤖 { $coach } denkt na…
duel-time-left = ⏱️ De tijd verloopt { $due }
duel-special-shot = 🔥 Daar komt het: **{ $card }**! Beide coaches kiezen in het geheim een kleur.

## The panel

duel-hand = **🃏 Je hand**
duel-signs = 🎯 schot · ➡️ pass · 🛡️ verdediging
duel-hand-empty = **🃏 Je hand** is leeg.
duel-hand-in-short = 🃏 Je hand:
duel-field = **🌱 Kaarten om te pakken**
duel-field-in-short = 🌱 Open wedstrijdkaarten:
duel-offers = **🪙 Of koop met je fiches**
duel-scouts-in-short = Scouts, in het menu:
duel-affordable = 🪙 Betaalbaar, maar nu niet te koop:
duel-removable = **🗑️ Uit je aflegstapel**
duel-your-turn = Jij bent aan de beurt.
duel-ask-take = Pak een kaart voor je hand.
duel-ask-play = { $role ->
        [attacking] Speel een kaart om aan te vallen, of stop.
       *[defending] Speel een kaart om te verdedigen, of stop.
    }
duel-ask-play-again = Je mag nog een kaart spelen.
duel-ask-motivate = Een speler motiveren voor je beurt voorbij is?
duel-ask-end-turn = Je kunt nu geen kaart meer spelen.
duel-ask-stop = Je kunt nu geen kaart spelen. Druk op Stop.
duel-ask-remove = Een kaart uit je { $pile ->
        [hand] hand
       *[discard] aflegstapel
    } uit het spel halen?
duel-ask-attack = Schieten of passen?
duel-ask-defend = Een { $action ->
        [shot] schot van 🎯
       *[pass] pass van ➡️
    }{ $attack } tegen jouw 🛡️{ $defence }. Fiches inzetten voor de worp?
duel-ask-reroll = { $role ->
        [attacking] Jouw { $attack } verliest van hun { $defence }.
       *[defending] Jouw { $defence } verliest van hun { $attack }.
    } Opnieuw gooien?
duel-ask-colour = { $role ->
        [attacking] { $card }! Kies een kleur die de keeper niet kiest.
       *[defending] { $card }! Raad de kleur van het schot om het te stoppen.
    }
duel-figures-attack = Op elke knop staat de kans, met dobbelstenen en keeper.{ $tokens ->
        [0] {""}
       *[other] {" "}+1 kost een fiche.
    }
duel-figures-tokens = Zetten zij daarna { $count } 🛡️{ $count ->
        [one] -fiche
       *[other] -fiches
    } in: Schiet { $shot }, Pass { $passing }.
duel-figures = Op elke knop staat je kans om { $role ->
        [attacking] { $action ->
            [shot] te scoren
           *[pass] de bal te houden
        }
       *[defending] { $action ->
            [shot] een goal te voorkomen
           *[pass] de bal te veroveren
        }
    }.
duel-figures-colour = De kans op een goal is { $goal }.
duel-picked = Je koos { $colour }.
duel-missed = ⏰ Je tijd was om, dus er is een zet voor je gedaan. { $left ->
        [one] Gebeurt dat nu weer, dan verlies je.
       *[other] Na nog { $left } keer op rij verlies je.
    }
duel-notice = 🔔 { $member }, jij bent aan de beurt in je duel met { $coach }.
duel-notice-away = 🔔 { $member }, je duel met { $coach } gaat zonder jou verder.
duel-hinted = 💡 Ik zou **{ $move }** kiezen.

duel-take-blind = Blind van de stapel
duel-stop = Stop voor deze ronde
duel-end-turn = Beurt voorbij, later verder
duel-keep-all = Alles houden
duel-shot = { $tokens ->
        [0] Schiet
       *[other] Schiet +{ $tokens }
    } · { $chance }
duel-pass = { $tokens ->
        [0] Pass
       *[other] Pass +{ $tokens }
    } · { $chance }
duel-defend = { $tokens ->
        [0] Geen fiches
       *[other] Zet { $tokens } in
    } · { $chance }
duel-roll-again = Gooi opnieuw · { $chance }
duel-let-stand = Laat staan · { $chance }
duel-colour-red = Rood
duel-colour-green = Groen
duel-colour-blue = Blauw
duel-without-ability = Speel een kaart zonder effect…
duel-buy-scout = 🪙 Koop een scout ({ $count })…
duel-more-moves = Meer zetten ({ $page }/{ $pages })
duel-variant = { $card }: { $only ->
        [0] zonder effect
        [1] alleen het eerste effect
       *[2] alleen het tweede effect
    }
duel-hint = Tip
duel-resign = Opgeven
duel-resign-question = **Dit duel opgeven?** Het telt als verlies.
duel-give-up = Ja, ik geef op
duel-play-on = Verder spelen

duel-page-market = Scouts
duel-page-piles = Mijn kaarten
duel-scouts = **🔭 Scouts**, voor wie het eerst betaalt (✅ je hebt de fiches)
duel-motivation = **💪 Motivatie**, voor een speler in je speelgebied
duel-pile-deck = **Je trekstapel** ({ $count }, niet op volgorde)
duel-pile-discard = **Je aflegstapel** ({ $count })
duel-pile-their-discard = **Hun aflegstapel** ({ $count })
duel-pile-removed = **Uit het spel** ({ $count })

## Help for a first-time coach

duel-lesson-take = Wie het meest scoort, wint. Elke ronde begint met een nieuwe kaart die je mag houden: hoge cijfers zijn het best.
duel-lesson-play-attacking = Jij hebt de bal. Leg om de beurt kaarten tot beiden stoppen. Dan neemt je 🎯 (schieten) of ➡️ (passen) het op tegen hun 🛡️.
duel-lesson-play-defending = Zij hebben de bal. Leg om de beurt kaarten voor meer 🛡️. Stop je, dan houd je de rest voor de volgende ronde.
duel-lesson-play-again = Met die kaart mag je er meteen nog een leggen. Beëindig je alleen je beurt, dan kun je later in de ronde nog spelen.
duel-lesson-scout = Met je fiches (🪙) kun je nu een scout kopen: een ster die meteen speelt en in je stapel blijft.
duel-lesson-motivate = Een motivatiekaart (🪙) maakt een speler in je speelgebied voorgoed sterker, en kost geen beurt.
duel-lesson-remove = Is een zwakke kaart voorgoed weg, dan trek je vaker je sterke.
duel-lesson-attack = Beiden tellen een worp op; bij gelijke stand win jij. Met een schot kun je scoren; met een pass houd je de bal nog een ronde.
duel-lesson-defend = Elk fiche is +1, daarna tellen beiden een worp op. Kom hoger uit en de bal is van jou. Met bewaarde fiches koop je sterren.
duel-lesson-reroll = Door een van je kaarten mag je opnieuw gooien; de nieuwe worp telt.
duel-lesson-colour = Een speciaal schot gaat zonder dobbelstenen: dezelfde kleur is een redding, een andere kleur een goal.

## The end

duel-goal = ⚽ GOAL! { $score }
duel-save = 🧤 GERED! { $score }
duel-goal-chance = kans op een goal: { $chance }
duel-won-played = 🏆 **{ $winner }** wint met { $team } van { $loser }!
duel-won-resigned = 🏆 **{ $winner }** wint met { $team }: { $loser } gaf op.
duel-won-timeout = 🏆 **{ $winner }** wint met { $team }: { $loser } bleef weg en verliest.
duel-won-both = 🏆 Ook na verlenging gelijk, dus **{ $winner }** en **{ $loser }** winnen allebei!
duel-report = **Wedstrijdverslag**
duel-more-goals = …en nog { $count }.
duel-best-card = ⭐ Beste kaart: **{ $card }** ({ $team })
duel-expected-goals = 📊 { $team } scoorde { $goals } uit { $shots ->
        [one] 1 schot
       *[other] { $shots } schoten
    } (verwachte goals: { $expected })
duel-decimal-point = ,
duel-gain = -# { $coach } · { $gain }
duel-rematch = Revanche
duel-rematch-offered = Je revanche staat klaar in { $channel }, met de ploegen omgedraaid. Je nieuwe paneel komt zodra ze is aangenomen.
duel-rematch-is-full = Dit keer is het een volledig spel met rating, minder bedenktijd en zonder tips.

## Refusals

refusal-duel-yourself = Je kunt jezelf niet uitdagen. Wil je alleen spelen, daag mij dan uit.
refusal-duel-other-bot = Andere bots kunnen niet meespelen. Daag mij uit om tegen de computer te spelen.
refusal-duel-not-a-member = Je kunt alleen leden van deze server uitdagen.
refusal-duel-level-needs-computer = Een niveau is voor de computer. Laat de tegenstander of het niveau weg.
refusal-duel-takes-no-challenges = { $member } heeft uitdagingen uitgezet. Een open uitdaging (alleen `/duel`) kan iedereen aannemen.
refusal-duel-own-challenge = Dit is je eigen uitdaging: het antwoord is aan een ander. Intrekken kan wel.
refusal-duel-not-invited = Deze uitdaging is voor iemand anders. Met `/duel` maak je er zelf een.
refusal-duel-challenger-only = Dat kan alleen de uitdager.
refusal-duel-has-begun = Dat duel is al begonnen.
refusal-duel-not-begun = Dat duel is niet begonnen.
refusal-duel-challenge-gone = Die uitdaging staat niet meer open. Met `/duel` maak je een nieuwe.
refusal-duel-not-over = Een revanche kan pas als het duel voorbij is.
refusal-duel-no-rematch = Daar kan geen revanche meer worden gespeeld. Gebruik `/duel` in de server.
refusal-duel-opponent-is-gone = Je tegenstander heeft de eigen gegevens gewist, dus er is geen revanche. `/duel` begint een nieuw spel.
