replay-open = Herhaling
command-name-replay = herhaling
command-replay = Bekijk stap voor stap een uitgespeeld spel van deze server
option-name-game = spel
option-replay-game = Welk spel? Je laatste als je niets invult

replay-first = Begin
replay-previous = Vorige
replay-next = Volgende
replay-last = Einde
replay-position = Herhaling, { $frame } van { $frames }
replay-choose-goal = Spring naar een doelpunt
replay-choose-game = Een ander spel
replay-voided = 🚫 Dit spel is geschrapt en telt niet mee.
replay-none = Op deze server is nog geen spel uitgespeeld. Begin er een met `/duel` of `/draft start`.
replay-none-of-yours = Je hebt hier nog geen spel uitgespeeld. Dit zijn de laatste van de server.
replay-computer = Computer
replay-simulated = Gesimuleerde wedstrijd { $score }
replay-players = { $players } spelers
replay-result = Uitslag
replay-won = { $winner } won
replay-coaches = { $coach } coacht { $team }
replay-draft-won = 🏆 { $names } { $winners ->
    [one] won
   *[other] wonnen samen
}.
replay-shootout = Shootout met { $entrants } deelnemers

replay-void = Dit duel schrappen
replay-void-ask = **Dit duel schrappen?** Het telt dan niet meer voor de ratings en de resultaten, en je kunt dit niet terugdraaien. Het kanaal waar het gespeeld is, ziet je naam.
replay-void-yes = Ja, schrappen
replay-voided-by = 🚫 Moderator { $moderator } heeft dit duel geschrapt. Het telt niet mee.

refusal-replay-already-voided = Dat spel is al geschrapt.
refusal-replay-unknown = Zo'n uitgespeeld spel ken ik niet op deze server. `/herhaling` stelt de spellen voor die je kunt bekijken.
