standings-gained-rating = Rating { $rating } ({ $change }){ $opponents ->
    [0] {""}
    [one] , provisional: 1 more opponent to meet
   *[other] , provisional: { $opponents } more opponents to meet
}
standings-gained-real = +{ $points } { $points ->
    [one] point
   *[other] points
} (real matches)
standings-gained-friendly = +{ $points } { $points ->
    [one] point
   *[other] points
} (friendlies)
standings-uncounted-learning = Unrated: a learning game
standings-uncounted-computer = Unrated: a game against the computer
standings-uncounted-pair-limit = Unrated: only a pair's first { $limit } duels a week are rated
standings-uncounted-same-match = No points: only your first draft on a match counts
standings-uncounted-daily-limit = No points: only your first { $limit } friendlies a day count
