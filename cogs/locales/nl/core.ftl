former-member = Oud-lid
open-panel = Mijn paneel
go-to-panel = Naar mijn paneel
back = Terug
dms-closed = 📭 Je privéberichten staan uit, dus je paneel staat hier, waar alleen jij het ziet. Met `/hand` haal je het terug.
dms-closed-call = { $member }, ik kan je geen privébericht sturen. Open je paneel hier: alleen jij ziet het.
game-set-aside = ⚠️ Spel { $game } is beschadigd en stilgelegd. Er is niets gewist: de beheerder van de bot vindt de oorzaak in het logboek.

command-name-hand = hand
command-hand = Haal je eigen paneel terug
hand-which = Welk spel?
hand-none = Je speelt hier geen spel. Begin er een met `/duel` of `/draft start`.

permission-view-channel = Kanaal bekijken
permission-send-messages = Berichten verzenden
permission-send-messages-in-threads = Berichten verzenden in threads
permission-embed-links = Links insluiten
permission-attach-files = Bestanden bijvoegen

refusal-unknown-control = Die knop ken ik niet.
refusal-unknown-game = Dat spel is er niet meer.
refusal-damaged-game = Dat spel is beschadigd en stilgelegd. De beheerder van de bot vindt de oorzaak in het logboek.
refusal-game-over = Dat spel is afgelopen.
refusal-not-your-game = Je doet niet mee aan dit spel.
refusal-not-your-turn = Je bent niet aan de beurt.
refusal-old-panel = Die knop hoorde bij een eerder moment, dus er is niets veranderd. Zo staat het nu.
refusal-illegal-move = Die zet mag nu niet.
refusal-only-in-a-server = Dat kan alleen in een server.
refusal-moderators-only = Dat kan alleen een moderator.
refusal-not-in-this-channel = Op deze server wordt gespeeld in { $channels }.
refusal-missing-permissions = Zonder deze machtigingen kan ik hier geen spel leiden: { $permissions }. Een serverbeheerder kan ze me geven.
refusal-too-many-games = Je zit al in { $limit } spellen. Maak er eerst een af: `/hand` toont ze.
refusal-server-has-too-many-games = Op deze server lopen al { $limit } spellen. Probeer het weer als er een is afgelopen.
refusal-too-fast = Je drukt sneller dan ik kan bijhouden. Wacht een tel.
refusal-busy = Ik heb het erg druk, dus er is niets veranderd. Druk zo nog eens.
refusal-disk-full = De schijf van de bot is vol of hapert, dus dit is niet opgeslagen en er is niets veranderd. De klokken staan stil; probeer het zo weer.
refusal-database-locked = De database van de bot is vergrendeld, dus dit is niet opgeslagen en er is niets veranderd. De klokken staan stil; probeer het zo weer.
refusal-our-fault = Er ging bij mij iets mis. Je spel is veilig: `/hand` laat zien hoe het staat.
