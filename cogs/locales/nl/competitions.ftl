command-name-predict = voorspel
command-predict = Voorspel de uitslagen van de komende wedstrijden
command-name-competition = competitie
command-competition = Organiseer een seizoen vol voorspellingen
command-competition-start = Volg een competitie, toernooi of ploeg in dit kanaal
command-name-list = lijst
command-competition-list = De competities van deze server
command-name-rename = hernoem
command-competition-rename = Geef een competitie een andere naam
command-name-move = verplaats
command-competition-move = Verplaats een competitie naar een ander kanaal
command-name-role = rol
command-competition-role = Kies een rol voor de koploper, of geen
command-name-result = uitslag
command-competition-result = Voer een uitslag in of verbeter die
command-name-void = schrap
command-competition-void = Laat een wedstrijd geen punten opleveren
command-name-export = exporteer
command-competition-export = Download de stand en de voorspellingen als CSV
command-name-end = beëindig
command-competition-end = Beëindig een competitie nu en bewaar de stand
option-name-league = divisie
option-competition-league = De divisie of het toernooi om te volgen
option-competition-team = Of één ploeg, in alle divisies van deze server
option-competition-name = Hoe de competitie heet
option-name-role = rol
option-competition-role = Een rol voor wie aan kop staat
option-name-competition = competitie
option-competition-competition = Welke, als er meer zijn
option-name-channel = kanaal
option-competition-channel = Waarheen. Standaard hierheen
option-competition-match = De wedstrijd
option-name-score = uitslag
option-competition-score = Zoals 2-1: met verlenging, zonder strafschoppen

competition-predict = Voorspel
competition-table = Stand
competition-matches = Mijn voorspellingen
competition-champion = 🏆 Kampioen
competition-remind-me = 🔔 Herinner me
competition-reminders = 🔔 Herinneringen
competition-draft = 🃏 De draft
competition-draft-on = 🃏 Draft: { $match }
competition-choose-draft = 🃏 Open een draft
competition-choose-match = Wijzig of bekijk een wedstrijd
competition-choose-team = Kies een ploeg
competition-choose = Competities
competition-other-tables = Andere ranglijsten
competition-correct = Verbeter de uitslag
competition-void = Schrap de wedstrijd
competition-enter-result = Voer een uitslag in
competition-end = Beëindig de competitie

competition-day-number = Speeldag { $number }
competition-run-number = Ronde { $number }
competition-stage-play-off = Play-offs
competition-stage-last-32 = Zestiende finales
competition-stage-last-16 = Achtste finales
competition-stage-quarter-final = Kwartfinales
competition-stage-semi-final = Halve finales
competition-stage-third-place = Troostfinale
competition-stage-final = Finale
competition-undecided = Nog onbekend
competition-postponed = uitgesteld
competition-no-points = geen punten
competition-ended = Afgelopen
competition-no-channel = het kanaal is weg: `/competitie verplaats`
competition-more-matches = Hier niet vermeld: nog { $count }.
competition-and-more = { $names } en nog { $more }
competition-how = Exacte uitslag 6 punten, doelsaldo 4, winnaar 2. De draft bij de wedstrijd winnen geeft 2 extra; ben je er niet, dan speelt de bot voor je.
competition-missing = nog { $count }
competition-all-predicted = **Je hebt alle open wedstrijden voorspeld.**
competition-round-predicted = **{ $round }: klaar.** Ga door, of kom later terug.
competition-is-over = Deze competitie is afgelopen.
competition-too-late = { $match } is gesloten, dus dat is niet opgeslagen.
competition-you-named = Jij voorspelde { $score }
competition-your-cards = Jouw kaarten zeiden { $score }
competition-earned = +{ $points } punten
competition-draft-added = +{ $points } voor de gewonnen draft
competition-named-nothing = Je hebt geen uitslag voorspeld.
competition-draft-won = 🃏 Draft gewonnen (+{ $points }): { $names }
competition-draft-later = Deze wedstrijd hoort bij een competitie. Voorspel de uitslag, dan krijg je 15 minuten voor de aftrap kaarten.

competition-champion-ask = **{ $name }: wie wint de finale?** De juiste ploeg levert { $points } punten op. Je keuze is geheim tot de knock-outfase begint.
competition-champion-until = Kiezen sluit { $when }.
competition-champion-open = Je kunt nog een kampioen kiezen, voor { $points } punten.
competition-champion-yours = 🏆 Jouw kampioen: **{ $team }**
competition-champion-closed = **{ $name }**: een kampioen kiezen kan niet meer.
competition-champion-too-late = De knock-outfase is begonnen, dus je keuze is niet opgeslagen.
competition-champion-was = **{ $team }** won de finale. { $count ->
    [0] Niemand koos die ploeg, die { $points } punten waard was.
    [one] Eén lid koos die ploeg, goed voor { $points } punten.
   *[other] { $count } leden kozen die ploeg, goed voor elk { $points } punten.
}

competition-wish-reminded-on = 🔔 Je krijgt één herinnering per ronde, een dag voor je eerste ontbrekende wedstrijd.
competition-wish-reminded-off = 🔕 Je krijgt geen herinneringen.
competition-wish-reminded-ask = Herinner me
competition-wish-reminded-stop = Stop herinneringen
competition-wish-plays-live-on = 🃏 Je wordt geroepen als de kaarten gedeeld zijn, om live te spelen.
competition-wish-plays-live-off = 🤖 De bot speelt je kaarten, tenzij je langskomt.
competition-wish-plays-live-ask = Roep me om live te spelen
competition-wish-plays-live-stop = Roep me niet meer
competition-reminder = { $name }: je hebt { $match } nog niet voorspeld. Nog open deze ronde: { $count }.
competition-kicks-off = De aftrap is { $when }.

competition-points = { $points } ptn
competition-exact = { $count } exact
competition-climbers = 📈 Gestegen: { $names }
competition-no-points-yet = De eerste punten komen met de eerste uitslag.
competition-under-way = Je kunt voorspellen voor **{ $name }**.
competition-round-won = { $count ->
    [one] 🏅 **{ $names }** wint de ronde met { $points } punten.
   *[other] 🏅 **{ $names }** delen de rondewinst met { $points } punten.
}
competition-round-pointless = Niemand haalde een punt.
competition-champions = { $count ->
    [one] Kampioen van **{ $name }**, met { $points } punten en { $exact } exact, in een veld van { $players }.
   *[other] Samen kampioen van **{ $name }**, met { $points } punten en { $exact } exact, in een veld van { $players }.
}
competition-ended-empty = **{ $name }** is afgelopen. Niemand haalde een punt.
competition-ruled = { $name } heeft de uitslag vastgesteld: { $match }. De standen zijn aangepast.
competition-voided = { $name } heeft { $match } geschrapt. Die levert geen punten op.
competition-feed-trouble = { $name }: de livefeed hapert of heeft geen uitslag. Ik blijf het proberen en de voorspellingen zijn veilig. Een moderator kan een uitslag invoeren.

competition-started =
    ## { $name } is begonnen
    De competitie volgt { $follows } en loopt verder vanzelf. Wedstrijden tot nu toe: { $count }. De eerste is { $match }, { $when }.
    - Elke ronde krijgt hier één bericht. Leden drukken op **Voorspel** of gebruiken `/voorspel`.
    - 15 minuten voor elke aftrap krijgt iedereen die voorspeld heeft kaarten voor een draft.
    - De uitslagen komen uit de livefeed, en elke ronde eindigt met de stand.
competition-started-champion = - Tot de knock-outfase begint kunnen leden een kampioen kiezen, voor { $points } punten.
competition-ends-final = - Na de finale is het afgelopen.
competition-ends-season = - Het eindigt met het seizoen, op { $day }.
competition-ends-idle = - Het eindigt na { $days } dagen zonder wedstrijd.
competition-role = { $role } gaat naar de koploper.
competition-no-role = De koploper krijgt geen rol.
competition-renamed = De competitie heet nu **{ $name }**.
competition-moved = **{ $name }** gaat verder in { $channel }.
competition-end-ask = **{ $name }** nu beëindigen? De stand blijft bewaard en de koploper is kampioen. Wedstrijden zonder uitslag tellen niet mee.
competition-ended-now = **{ $name }** is afgelopen.
competition-exported = **{ $name }**: de stand, en alle voorspellingen van gespeelde wedstrijden.
competition-which-result = De uitslag van welke wedstrijd?
competition-none-overdue = Geen enkele wedstrijd wacht op een uitslag.
competition-void-ask = { $match } schrappen? Die levert dan in geen enkele competitie punten op, en het kanaal ziet dat jij het deed.
competition-who-won = De finale eindigde gelijk. Wie won de strafschoppen?
competition-which-way-round = Je noemde de uitploeg eerst. Welke uitslag bedoel je?
competition-result-stored = Opgeslagen: { $match }

competition-heading-rank = Plaats
competition-heading-member = Lid
competition-heading-points = Punten
competition-heading-exact = Exact
competition-heading-round = Ronde
competition-heading-kickoff = Aftrap (UTC)
competition-heading-home = Thuis
competition-heading-away = Uit
competition-heading-home-goals = Doelpunten thuis
competition-heading-away-goals = Doelpunten uit
competition-heading-named-home = Voorspeld thuis
competition-heading-named-away = Voorspeld uit
competition-heading-draft = Draftpunten

competition-named-earns = Je voorspelde { $score }, goed voor **+{ $points }**.
competition-draft-adds = De draft geeft **+{ $points }** extra.
competition-named-counts = In de competitie telt je **{ $score }**, wat je kaarten ook zijn. Daarmee kun je de draft winnen, voor +{ $points }.
competition-hope-why = Dit is je voorspelling in de competitie. Kies je zelf geen kaarten, dan kies ik ze erbij.
competition-draft-counts = In de competitie telt de uitslag die je voorspelde, en de draft winnen geeft { $points } extra.
draft-ended-no-points = Een moderator heeft deze wedstrijd geschrapt, dus de draft heeft geen uitslag.

refusal-competition-none = Hier loopt geen competitie. Een serverbeheerder kan er een beginnen met `/competitie start`.
refusal-competition-managers-only = Daarvoor is het recht Server beheren nodig.
refusal-competition-league-or-team = Geef een divisie of een ploeg op: één van de twee.
refusal-competition-feed-off = Een competitie heeft de livefeed nodig, en die staat uit. De beheerder van de bot zet hem aan met DUGOUT_FEED.
refusal-competition-feed-down = De livefeed antwoordt niet, dus er is niets gestart. Probeer het over een paar minuten opnieuw.
refusal-competition-not-in-feed = De livefeed heeft die divisie niet.
refusal-competition-no-fixtures = De livefeed kent daar geen komende wedstrijd. Probeer het opnieuw als het programma bekend is.
refusal-competition-too-many = Op deze server lopen al { $limit } competities. Beëindig er eerst een met `/competitie beëindig`.
refusal-competition-unknown-league = Ik ken geen divisie die ‘{ $league }’ heet. Kies er een uit de lijst die verschijnt terwijl je typt.
refusal-competition-unknown-team = Geen ploeg die ‘{ $team }’ heet, heeft een komende wedstrijd in de divisies van deze server.
refusal-competition-which-team = Welke ploeg bedoel je: { $teams }?
refusal-competition-which = Zeg welke competitie: { $names }.
refusal-competition-which-match = Kies de wedstrijd uit de lijst die verschijnt terwijl je typt.
refusal-competition-not-played = Die wedstrijd is nog niet begonnen en kan dus geen uitslag hebben.
refusal-competition-has-ended = Die competitie is afgelopen.
refusal-competition-unknown-channel = Dat kanaal kan ik niet zien.
refusal-competition-may-not-manage-roles = Om een rol te geven heb ik het recht Rollen beheren nodig. Geef me dat, of laat de rol weg.
refusal-competition-role-out-of-reach = Die rol kan ik niet geven. Kies een gewone rol die in de lijst van de server onder de mijne staat.
refusal-competition-role-too-strong = Met die rol kun je de server modereren of beheren. Kies er een zonder zulke rechten.

rules-topic-competitions = Competities
rules-competitions-title = Competities
rules-competitions =
    Een competitie is een seizoen vol voorspellingen van echte wedstrijden. Met `/voorspel` is het één druk per wedstrijd, en wijzigen kan tot de aftrap.
    - De exacte uitslag levert 6 punten op, het juiste doelsaldo 4 en de juiste winnaar 2. Verlenging telt mee, strafschoppen niet.
    - 15 minuten voor de aftrap krijgt iedereen die voorspeld heeft kaarten voor een draft. Winnen geeft 2 extra. Kaarten veranderen je voorspelling nooit, en de bot speelt voor je als je er niet bent.
    - In een toernooi levert de juiste kampioen 10 punten op, als je kiest voor de knock-outfase begint.
    - Evenveel punten? Wie de meeste uitslagen exact had, gaat voor.
    - Bij een uitgestelde wedstrijd blijft je voorspelling staan. Een gestaakte levert geen punten op.
