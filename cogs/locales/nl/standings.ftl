standings-gained-rating = Rating { $rating } ({ $change }){ $opponents ->
    [0] {""}
    [one] , voorlopig: nog 1 tegenstander te gaan
   *[other] , voorlopig: nog { $opponents } tegenstanders te gaan
}
standings-gained-real = +{ $points } { $points ->
    [one] punt
   *[other] punten
} (echte wedstrijden)
standings-gained-friendly = +{ $points } { $points ->
    [one] punt
   *[other] punten
} (oefenwedstrijden)
standings-uncounted-learning = Geen rating: een leerpartij
standings-uncounted-computer = Geen rating: een partij tegen de computer
standings-uncounted-pair-limit = Geen rating: per week tellen alleen de eerste { $limit } duels tussen dezelfde twee
standings-uncounted-same-match = Geen punten: alleen je eerste draft op een wedstrijd telt
standings-uncounted-daily-limit = Geen punten: per dag tellen alleen je eerste { $limit } oefenwedstrijden
