## Commands
command-name-draft = draft
command-name-start = start
command-name-moderate = beheer
option-name-match = wedstrijd
option-name-pace = tempo
option-name-spoiler-delay = spoilervertraging
option-name-hours = uren
command-draft = Draft kaarten en voorspel de uitslag
command-draft-start = Open een draft waar iedereen hier aan mee kan doen
command-draft-moderate = Vervang een spelleider, corrigeer een uitslag of schrap een draft
option-draft-match = Een komende wedstrijd, of twee ploegen die je zelf bijhoudt. Leeg: een gesimuleerde wedstrijd
option-draft-pace = Snel, of rustig met veel bedenktijd. Standaard rustig als de aftrap meer dan twee uur weg is
option-draft-spoiler-delay = Hoeveel seconden ik gebeurtenissen achterhoud, voor wie een late stream kijkt
option-draft-hours = Uren tot de aftrap, voor een wedstrijd die niet in de lijst staat
draft-pace-quick = Snel: klaar in 12 minuten
draft-pace-slow = Rustig: verspreid tot de aftrap
draft-in-minutes = over { $count } min
draft-in-hours = over { $count } uur
draft-in-days = over { $count } dagen
draft-title = Draft: { $home } – { $away }
draft-alert = { $what } · Draft: { $match }
draft-alert-panel = { $name }: je paneel
draft-alert-referee = { $name }: jij houdt de wedstrijd bij

## The match
draft-simulated-home = Haven
draft-simulated-away = Heuvel
draft-source-simulated = 🎲 Gesimuleerde wedstrijd
draft-source-refereed = 📣 Bijgehouden door de spelleider
draft-source-followed = 📡 Echte wedstrijd, live gevolgd
draft-source-own-match = 📣 Geen livebron
draft-delayed = { $seconds } s vertraagd
draft-phase-first-half = Eerste helft
draft-phase-half-time = Rust
draft-phase-second-half = Tweede helft
draft-phase-shootout = Afgelopen
draft-phase-over = Afgelopen
draft-event-kick-off = Aftrap
draft-event-goal = Doelpunt
draft-event-disallowed = Afgekeurd doelpunt
draft-event-offside = Buitenspel
draft-event-substitution = Wissel
draft-event-yellow = Gele kaart
draft-event-red = Rode kaart
draft-event-half-time = Rust
draft-event-second-half = Tweede helft
draft-event-final-whistle = Laatste fluitsignaal
draft-event-correction = Stand gezet op { $score }
draft-undid = ↩️ { $name } draaide terug: { $what }
draft-amended = ✏️ { $name }: { $what }
draft-kick-off-at = Aftrap: { $time } ({ $when }).
draft-kick-off-simulated = De wedstrijd begint als iedereen klaar is en duurt zo'n drie minuten.
draft-kick-off-refereed = { $host } geeft de aftrap.

## The lobby
draft-pitch = **Voorspel de uitslag** met kaarten die je om de beurt kiest. Of noem alleen een uitslag, dan kies ik voor je.
draft-joined = **Spelers ({ $count }):** { $names }
draft-and-more = { $names } en nog { $count }
draft-starts = ⏳ Het draften begint { $when }.
draft-starts-with-two = ⏳ Het draften begint { $when }, als er twee meedoen.
draft-starts-after-two = ⏳ Wachten op een tweede speler, tot vlak voor de aftrap.
draft-hosted-by = Spelleider: { $name }.
draft-unfollowed-no-feed = 📣 { $host } is scheidsrechter en geeft door wat er in de wedstrijd gebeurt.
draft-unfollowed-unlisted = 📣 De livebron kent deze komende wedstrijd niet, dus { $host } is scheidsrechter en geeft door wat er gebeurt.
draft-unfollowed-feed-down = 📣 De livebron antwoordt niet, dus { $host } is scheidsrechter en geeft door wat er gebeurt.
draft-fewer-actions = Acties voor gebeurtenissen die deze bron niet meldt, doen niet mee.
draft-delay-answers = Door de vertraging speel ik VAR, Rode kaart en Supersub voor je.
draft-begins-named = { $name } kiest als eerste.
draft-begins-by-vote = Een geheime stemming bepaalt wie begint.
draft-join = Meedoen
draft-leave = Verlaten
draft-start = Starten
draft-computers-add = Computerspelers toevoegen
draft-computers-remove = Computerspelers weghalen
draft-computers-friendly = Met computerspelers is dit een oefenpotje.
draft-computer = Computer { $number }
draft-cancel = Draft annuleren
draft-who-begins = Wie begint?
draft-vote = Stemmen
draft-you-are-in = ✅ Je doet mee.
draft-left = Je hebt deze draft verlaten.
draft-left-but-host = Je speelt niet meer mee, maar je blijft de spelleider.
draft-vote-ask = 🗳️ **Wie is de slechtste voetballer van de groep?** Die mag beginnen. Stemmen blijven geheim tot de draft begint.
draft-vote-prompt = Wijs iemand aan
draft-hope-ask = **Op welke uitslag hoop je?** { $home } eerst.
draft-hope-why = Kies je zelf niet, dan kies ik daar je kaarten bij.
draft-hope-is-no-prediction = Kies je zelf niet, dan kies ik daar je kaarten bij. Je uitslag in `/voorspel` verandert er niet door.
draft-hope-instead = Of noem een uitslag, dan speel ik voor je
draft-hope-noted = Je hoopt op **{ $score }**.
draft-hope-short = je hoopt op **{ $score }**
draft-hope-near-exact = Dat is de uitslag waarop je hoopt.
draft-hope-near-difference = Niet de **{ $score }** waarop je hoopt, wel hetzelfde doelsaldo.
draft-hope-near-winner = Niet de **{ $score }** waarop je hoopt, wel dezelfde winnaar.
draft-hope-near-miss = Dat is een andere afloop dan de **{ $score }** waarop je hoopt.
draft-hope-change = Andere uitslag
draft-hope-name = Noem een uitslag
draft-resting = 🔕 Leg je telefoon gerust weg: ik speel voor je en roep je niet.
draft-resting-referee = 🔕 Ik speel je kaarten, maar jij houdt de wedstrijd bij.
draft-call-me = Roep me bij mijn beurt
draft-you-play = Je kiest zelf je kaarten. Ik roep je als je aan de beurt bent.

## The board
draft-picking = ⏳ **{ $name }** kiest (de tijd verloopt { $when }).
draft-stage-transfer = ⏳ Wie een Transfer heeft, is aan het kiezen.
draft-stage-teamplayer = ⏳ Teamplayers kiezen een partner.
draft-laid-count = **{ $laid } van de { $count }** voorspellingen liggen klaar.
draft-locked = 🔒 De voorspellingen liggen vast. Bij de aftrap zie je ze allemaal.
draft-locked-until-result = 🔒 De voorspellingen staan vast. De uitslag beslist deze draft, tenzij een moderator de wedstrijd bijhoudt.
draft-crowd = **{ $count } spelers** aan { $tables } tafels
draft-picks = { $made } van de { $total } kaarten gekozen
draft-come-and-pick = Open **Mijn paneel** om zelf je kaarten te kiezen. Anders kies ik ze voor je.
draft-grid = **{ $count } voorspellingen**: thuis van boven naar beneden, uit van links naar rechts
draft-would-win = 🏆 **Zou nu winnen:** { $names }
draft-would-shoot = 🏆 **Nu gelijk aan kop:** { $names }
draft-winners = 🏆 Gewonnen door { $names }
draft-no-result = geen uitslag
draft-predict-it = voorspel de uitslag
draft-fired-at = { $action } trof { $names }
draft-fired-for = { $action }: { $names }
draft-feed-is-down = ⚠️ Er komt geen nieuws van de livebron, dus dit kan achterlopen. Ik blijf het proberen.
draft-find = Zoek een speler
draft-host = Spelleider
draft-referee = Scheidsrechter
draft-table-of = Tafel { $number } van { $count }
draft-table-before = Vorige tafel
draft-table-after = Volgende tafel
draft-find-friend = Bekijk de kaarten van een vriend
draft-friend-is-out = Die doet niet mee aan deze draft.

## What a card did
draft-note-picked = { $name } koos { $gained }.
draft-note-mascot = { $reader ->
    [doer] je pakte de mascotte.
   *[other] { $name } pakte de mascotte.
}
draft-note-mascot-with = { $reader ->
    [doer] je pakte de mascotte van { $target }.
    [target] { $name } pakte de mascotte van je af.
   *[other] { $name } pakte de mascotte van { $target }.
}
draft-note-traded = { $reader ->
    [doer] je ruilde { $lost } voor { $gained }.
   *[other] { $name } ruilde { $lost } voor { $gained }.
}
draft-note-traded-with = { $reader ->
    [doer] je gaf { $target } { $lost } en pakte { $gained }.
    [target] { $name } pakte je { $gained } en gaf je { $lost }.
   *[other] { $name } gaf { $target } { $lost } en pakte { $gained }.
}
draft-note-paired = { $reader ->
    [doer] je vormt een koppel met { $target }.
    [target] { $name } koos jou als partner: jullie winnen samen.
   *[other] { $name } vormt een koppel met { $target }.
}
draft-note-swapped = { $reader ->
    [doer] je draaide de voorspelling van { $target } om.
    [target] { $name } draaide je voorspelling om.
   *[other] { $name } draaide de voorspelling van { $target } om.
}
draft-note-sent-off = { $reader ->
    [doer] je liet { $target } { $lost } ruilen voor { $gained }.
    [target] { $name } liet je { $lost } ruilen voor { $gained }.
   *[other] { $name } liet { $target } { $lost } ruilen voor { $gained }.
}
draft-note-drew = { $reader ->
    [doer] je trok { $gained }.
   *[other] { $name } trok { $gained }.
}
draft-note-laid-anew = { $name } herschikte de kaarten.
draft-note-saved = { $reader ->
    [doer] de Keeper van { $target } hield je tegen.
    [target] je Keeper hield { $name } tegen en is nu gebruikt.
   *[other] de Keeper van { $target } hield { $name } tegen.
}
draft-note-lapsed = { $reader ->
    [doer] wat je koos, kon niet meer.
   *[other] wat { $name } koos, kon niet meer.
}

## A player's panel
draft-your-prediction = Jouw voorspelling: **{ $score }**
draft-your-cards = Jouw kaarten: { $cards }
draft-your-partner = 🤝 Je speelt samen met { $name }.
draft-your-mascot = Jij hebt de mascotte.
draft-counts-as = Bij deze stand telt je voorspelling zo: **{ $held }**
draft-you-lead = { $how ->
    [exact] 🏆 **Je zou nu winnen:** je hebt de stand precies goed.
   *[closest] 🏆 **Je zou nu winnen:** jouw doelsaldo zit er het dichtst bij.
}
draft-you-are-level = { $how ->
    [exact] 🏆 Je hebt deze stand precies goed, net als { $names }.
   *[closest] 🏆 Op doelsaldo zit je er nu het dichtst bij, gelijk met { $names }.
}
draft-you-trail = { $how ->
    [exact] **{ $name }** leidt met { $held }: precies de stand.
   *[closest] **{ $name }** leidt met { $held }: op doelsaldo het dichtstbij.
}
draft-timeout-chose = ⏰ Tijd om: ik koos **{ $choice }**.
draft-timeout-passed = ⏰ De tijd voor je { $action } was om: ik heb niets veranderd.
draft-timeout-played = ⏰ De tijd was om, dus ik speelde je { $action }: **{ $choice }**.
draft-timeout-above = ⏰ De tijd was om, dus dat koos ik voor je.
draft-played-for-chose = 🤖 Ik koos **{ $choice }** voor je.
draft-played-for-passed = 🤖 Ik heb je { $action } niet gebruikt.
draft-played-for-played = 🤖 Ik speelde je { $action } voor je: **{ $choice }**.
draft-played-for-above = 🤖 Dat koos ik voor je.
draft-points-change = Je punten bij { $score }: { $before } → **{ $after }**.
draft-points-stay = Je punten bij { $score } blijven { $after }.
draft-best-at-table-now = 🥇 Nu de beste aan je tafel: **{ $names }**
draft-clock-is-short = Korte bedenktijd tot je iets indrukt.
draft-you-won = 🏆 **Je hebt gewonnen!**
draft-all-set = ✅ Tot de aftrap blijft hij geheim.
draft-autopilot-is-on = 🤖 Ik speel je kaarten voor je.
draft-autopilot-on = Speel voor mij
draft-autopilot-off = Ik speel zelf
draft-change-prediction = Voorspelling wijzigen
draft-lay-anew = **Kies een voorspelling** in plaats van { $score }.
draft-cards = Kaartuitleg
draft-my-table = Mijn tafel
draft-dms-on = Stuur mijn beurten privé
draft-dms-off = Stop privéberichten
draft-dms-sent = Je paneel staat in je privéberichten.

## Decisions
draft-ask-pick = 👉 **Kies een kaart** (nog { $left })
draft-ask-lay = 👉 **Leg je voorspelling neer**, { $home } eerst.
draft-ask-transfer = 👉 **Transfer:** je mag een van je kaarten ruilen met een andere speler.
draft-ask-teamplayer = 👉 **Teamplayer:** kies een partner. De beste van jullie voorspellingen telt en jullie winnen samen.
draft-ask-var = 👉 **VAR:** er is een doelpunt afgekeurd, dus je mag je voorspelling wijzigen.
draft-ask-super-sub = 👉 **Supersub:** je mag een kaart ruilen voor een open kaart. Elke keuze toont je nieuwe voorspelling.
draft-ask-change-of-ends = 👉 **Kantwissel:** je mag de voorspelling van een ander omdraaien. Van wie?
draft-ask-red-card = 👉 **Rode kaart:** je mag een scorekaart van een ander vervangen door de bovenste van de stapel (?).
draft-ask-coach = 👉 **Coach:** je mag een extra kaart trekken en daarna herschikken.
draft-ask-coach-lay = 👉 **Coach:** je mag je voorspelling wijzigen.
draft-keep = Houd { $score }
draft-give = Geef { $card }
draft-my-choice = ⏳ Anders { $when }: **{ $choice }**
draft-pass = Nee, bedankt
draft-draw = Trekken
draft-take-which = 👉 **Transfer:** je geeft { $card }. Welke neem je?
draft-sub-option = { $score }, met { $card }
draft-in-place-of = In plaats van { $card }
draft-would-be-stopped = de Keeper houdt het tegen
draft-is-your-partner = je partner
draft-choose = Kies
draft-more-choices = Meer keuzes

## Reminders
draft-call-pick = Kies een kaart
draft-call-lay = Leg je voorspelling neer
draft-call-transfer = Speel je Transfer
draft-call-teamplayer = Kies een partner
draft-call-var = Speel je VAR
draft-call-super-sub = Speel je Supersub
draft-call-change-of-ends = Speel je Kantwissel
draft-call-red-card = Speel je Rode kaart
draft-call-coach = Speel je Coach
draft-call-coach-lay = Speel je Coach
draft-call-shootout = Je zit in de shootout

## The shootout and the result
draft-shootout-sudden-death = Wie nog gelijk staat, trekt er nog een.
draft-shootout = 🥅 **Shootout**
draft-shootout-why = { $how ->
    [exact] 🥅 **Shootout:** { $count } hebben de uitslag precies goed.
   *[closest] 🥅 **Shootout:** { $count } zitten er op doelsaldo even dichtbij.
}
draft-shootout-how = Elk vijf kaarten. 2, 3, 4+ en de mascotte zijn een hit; de meeste hits winnen.
draft-shootout-tally = { $count } met { $hits } ✅
draft-you-shoot = 🥅 Je zit in een shootout van { $count }. Ik draai je kaarten om:
draft-others-shoot = 🥅 **{ $name }** ({ $held }) en nog { $count } zaten er dichterbij en spelen een shootout.
draft-won-by-exact = Dat was precies de uitslag.
draft-won-by-goal-difference = Niemand had het precies goed, dus het doelsaldo besliste.
draft-won-by-shootout = { $how ->
    [exact] { $count } hadden de uitslag precies goed; een shootout besliste.
   *[closest] { $count } zaten er op doelsaldo even dichtbij; een shootout besliste.
}
draft-won-with = 🏆 **{ $names }** won met { $held }.
draft-lost-shootout = 🥅 Je stond gelijk en verloor de shootout met { $own }–{ $winners }: { $cards }
draft-best-at-table = 🥇 De beste aan je tafel: **{ $names }**
draft-times-best-at-table = Beste aan tafel: { $count }×
draft-cards-earn = In de competitie leveren je kaarten **+{ $points }** op.
draft-cards-count = De kaarten leveren ook punten op in de competitie. De draft winnen geeft daar niets extra.
draft-you-held = Jij had **{ $held }**.
draft-you-held-hope = Jij had waarop je hoopte: **{ $held }**.
draft-you-hoped = Je hoopte op **{ $hope }** en had **{ $held }**.
draft-result-held = had { $held }
draft-result-held-hope = hoopte en had { $held }
draft-result-hoped = hoopte { $hope }, had { $held }
draft-points = +{ $points } ptn
draft-result-rest = En nog { $count }. Je eigen punten staan op je paneel.
draft-counts-for-real = Telt voor de ranglijst van echte wedstrijden in `/ranglijst`.
draft-counts-for-friendly = Telt voor de ranglijst van oefenwedstrijden in `/ranglijst`.
draft-ended-no-points = Een moderator heeft deze wedstrijd geschrapt, dus de draft heeft geen uitslag.
draft-ended-lapsed = Deze draft is vervallen: er zijn twee spelers nodig. Met `/draft start` open je een nieuwe, waarin je computerspelers kunt toevoegen.
draft-ended-match-voided = Moderator { $name } heeft deze wedstrijd geschrapt, dus de draft heeft geen uitslag.
draft-ended-no-result-yet = De uitslag van de moderator is ingetrokken, dus deze draft wacht op een nieuwe.
draft-ended-competition-ended = De competitie is beëindigd, dus de draft eindigt zonder uitslag.
draft-ended-cancelled = { $name } heeft deze draft geannuleerd. Er is geen uitslag.
draft-ended-voided = Moderator { $name } heeft deze draft geschrapt. Hij telt niet mee.
draft-ended-postponed = De wedstrijd is uitgesteld, dus deze draft eindigt zonder uitslag.
draft-ended-abandoned = De wedstrijd is gestaakt, dus deze draft eindigt zonder uitslag.
draft-ended-expired = Er kwam geen laatste fluitsignaal, dus deze draft eindigt zonder uitslag.
draft-ended-channel-lost = Ik kan niet meer bij het kanaal van deze draft, dus hij eindigt zonder uitslag.

## Notices
draft-notice-vote = 🗳️ De stemmen zijn geteld: **{ $name }** begint.
draft-notice-moved = De wedstrijd heeft een nieuwe tijd.
draft-notice-feed-down = De livebron antwoordt niet. Ik blijf het proberen en haal alles in, of jij neemt het over als scheidsrechter.
draft-notice-feed-unclear = De livebron is onduidelijk over de wedstrijd. Je kunt het overnemen als scheidsrechter.
draft-notice-feed-says-off = Volgens de livebron is de wedstrijd uitgesteld of gestaakt. Blijft dat zo, dan eindigt deze draft { $when } zonder uitslag. Wordt er wel gespeeld, dan kun je het overnemen als scheidsrechter.
draft-notice-kick-off-is-due = Het is tijd voor de wedstrijd. Meld de aftrap als die begint: dan liggen de voorspellingen vast.
draft-notice-took-over = 📣 { $name } neemt het over van de livebron en houdt de wedstrijd verder bij.
draft-notice-feed-settled = Er kwam geen laatste fluitsignaal, dus ik heb de uitslag van de livebron genomen.
draft-notice-shared = De spelleider deelt het scheidsrechterspaneel met je.
draft-notice-host-left = De spelleider is weg, dus jij houdt de wedstrijd verder bij.
draft-notice-stood-in = Moderator { $name } neemt het over als spelleider.
draft-notice-corrected = ✏️ Moderator { $name } heeft de uitslag gecorrigeerd van { $before } naar **{ $after }**.
draft-notice-confirmed = Moderator { $name } heeft de uitslag bevestigd: **{ $after }**.
draft-notice-ruled = ✏️ Moderator { $name } heeft de uitslag van deze wedstrijd op **{ $after }** gezet.
draft-notice-ruling-lifted = ↩️ Moderator { $name } heeft het besluit over deze wedstrijd ingetrokken.
draft-notice-feed-corrected = ✏️ De livebron heeft de uitslag gecorrigeerd van { $before } naar **{ $after }**.
draft-notice-referees = 📣 Moderator { $name } houdt deze wedstrijd bij.

## The host's panel
draft-begins-ask = **Wie begint?** Volgens de traditie de slechtste voetballer van de groep.
draft-by-lot = Loten
draft-by-vote = Geheim stemmen
draft-cancel-ask = Deze draft voor iedereen annuleren? Er komt dan geen uitslag.
draft-cancel-yes = Ja, annuleer de draft
draft-host-may-rest = De wedstrijd loopt vanzelf, dus er is geen scheidsrechter nodig.
draft-host-is-done = De wedstrijd is afgelopen. Klopt de uitslag niet, dan kan een moderator die corrigeren met `/draft beheer`.
draft-referee-later = Je bent scheidsrechter. De knoppen komen hier zodra de draft is begonnen.
draft-referee-wait = **Scheidsrechterspaneel.** Er wordt nog gedraft. Druk op Aftrap als de wedstrijd begint: ik maak het af voor wie niet klaar is.
draft-referee-ready = **Scheidsrechterspaneel.** Iedereen is klaar. Druk op Aftrap als de wedstrijd begint.
draft-undo = Terugdraaien: { $what }
draft-more = Meer…
draft-still-choosing = ⏳ Nog aan het kiezen: { $names }. Bij Tweede helft of Laatste fluitsignaal kies ik voor hen.
draft-set-score = Stand instellen
draft-score-field = De stand nu, thuisploeg eerst
draft-share = Deel dit paneel met…
draft-whistle-ask = **De wedstrijd bij deze stand beëindigen?** Verlenging telt mee, strafschoppen niet. Dit kun je niet terugdraaien.
draft-disallowed-ask = **Er is een doelpunt afgekeurd.** Zit het al in de stand hierboven?
draft-take-back = Ja: haal er een af bij { $team }
draft-never-counted = Nee: de stand blijft
draft-doubled = ⚠️ { $name } heeft dit al gemeld, dus het telt één keer: { $what }
draft-another = Dit was er nog een
draft-take-over = Overnemen als scheidsrechter
draft-take-over-ask = De livebron voorgoed stoppen en de wedstrijd zelf bijhouden? Hij telt dan als oefenwedstrijd, tenzij een moderator die niet meespeelt de uitslag bevestigt.

## Moderators
draft-moderate = Beheren
draft-moderate-which = Welke draft? Een oudere beheer je vanaf zijn bord.
draft-moderate-none = Op deze server is geen draft om te beheren.
draft-moderate-how = Het kanaal ziet wat je hier doet, met je naam erbij.
draft-stand-in = Spelleider vervangen
draft-correct = Uitslag corrigeren
draft-final-score-field = Uitslag, thuis eerst, zonder strafschoppen
draft-void = Schrappen
draft-void-ask = Deze draft schrappen? Niemand krijgt er punten voor en je kunt dit niet terugdraaien.
draft-void-yes = Draft schrappen
draft-void-match-ask = Schrap je de **wedstrijd**, dan telt hij in geen enkele draft of competitie op deze server. Dat kun je later intrekken, en dan gaat een lopende draft verder.
draft-void-match-yes = Wedstrijd schrappen
draft-moderate-is-ruling = Een gecorrigeerde uitslag geldt in elke draft en competitie op deze server met deze wedstrijd.
draft-lift-ruling = Besluit intrekken
draft-referee-it = Wedstrijd bijhouden

## Refusals
refusal-draft-may-not-host = Op deze server heb je een van deze rollen nodig om een draft te leiden: { $roles }.
refusal-draft-host-only = Dat is voor de spelleider, { $name }. Is die weg, dan kan een moderator het overnemen met `/draft beheer`.
refusal-draft-has-no-host = Deze draft loopt vanzelf en heeft geen spelleider.
refusal-draft-match-is-ruled = Een moderator heeft deze wedstrijd geschrapt of de uitslag al gegeven, dus er kan geen nieuwe draft bij.
refusal-draft-moderators-referee = Alleen een moderator kan deze wedstrijd bijhouden. Doet niemand dat, dan beslist de uitslag de draft.
refusal-draft-join-first = Je doet nog niet mee aan deze draft.
refusal-draft-is-full = Deze draft is vol: er passen { $limit } spelers in.
refusal-draft-needs-two = Voor een draft zijn twee spelers nodig. Wacht tot iemand meedoet.
refusal-draft-not-started = De draft is nog niet begonnen.
refusal-draft-already-started = De draft is al begonnen.
refusal-draft-too-late-to-leave = De kaarten liggen er, dus je plek blijft. Druk op Speel voor mij, dan hoef je niets meer te doen.
refusal-draft-too-late-to-cancel = De voorspellingen liggen vast, dus alleen een moderator kan deze draft nog beëindigen.
refusal-draft-lots-at-several-tables = Met meer dan 12 spelers zijn er meer tafels en bepaalt het lot wie begint.
refusal-draft-no-such-player = Die doet niet mee aan deze draft.
refusal-draft-not-refereed = Deze wedstrijd loopt vanzelf, dus melden kan niet.
refusal-draft-nothing-to-correct = Alleen de uitslag van een echte wedstrijd die nog meetelt, kan worden gecorrigeerd.
refusal-draft-void-own-first = Je speelt mee in deze draft en in een latere over dezelfde wedstrijd, die dan voor jou zou tellen. Schrap eerst de latere, of vraag het een andere moderator.
refusal-draft-share-in-the-server = Open dit paneel vanaf het bord in de server en kies daar met wie je het deelt.
refusal-draft-share-with-members = Alleen leden van deze server kunnen scheidsrechter zijn, en geen bots.
refusal-predictions-locked = De aftrap is geweest: de voorspellingen liggen vast en meedoen kan niet meer.
refusal-cannot-lay-yet = Je kunt je voorspelling neerleggen als je tafel alle kaarten heeft.
refusal-not-kicked-off = De wedstrijd is nog niet begonnen.
refusal-wrong-moment = Dat moment in de wedstrijd is al geweest, dus er is niets veranderd.
refusal-already-reported = Dat is al gemeld, dus het telt één keer.
refusal-no-goal-to-take-back = Die ploeg heeft geen doelpunt om af te keuren.
refusal-impossible-score = Die stand is te hoog.
refusal-too-many-events = Er passen geen gebeurtenissen meer in deze wedstrijd. Alleen het laatste fluitsignaal kan nog.
refusal-match-over = De wedstrijd is afgelopen.
refusal-nothing-to-undo = Er is niets meer terug te draaien.
refusal-score-unreadable = Ik kan “{ $text }” niet lezen als stand. Schrijf het als 3-1.
refusal-score-too-high = Een ploeg maakt hoogstens { $limit } doelpunten.
refusal-match-empty = Noem twee ploegen, zoals `Nederland - Japan`, of laat de wedstrijd weg voor een gesimuleerde.
refusal-match-too-long = Dat is te lang voor een wedstrijd: gebruik hoogstens { $limit } tekens.
refusal-match-team-too-long = Een ploegnaam heeft hoogstens { $limit } tekens.
refusal-match-needs-two-teams = In “{ $text }” vind ik geen komende wedstrijd en geen twee ploegen. Schrijf het als `Nederland - Japan`.
refusal-match-same-team = { $team } kan niet tegen zichzelf spelen.
refusal-match-ambiguous = Dat kan op meer manieren gelezen worden. Typ wat je bedoelt zoals het hier staat: { $readings }
refusal-match-not-coming = Die wedstrijd is al begonnen of staat niet meer in de lijst. Typ de twee ploegen om hem zelf bij te houden.
