standings-gained-rating = レート { $rating }（{ $change }）{ $opponents ->
    [0] {""}
   *[other] 暫定：あと{ $opponents }人と対戦すると確定
}
standings-gained-real = +{ $points }ポイント（実際の試合）
standings-gained-friendly = +{ $points }ポイント（親善試合）
standings-uncounted-learning = レート対象外：練習ゲーム
standings-uncounted-computer = レート対象外：コンピューター戦
standings-uncounted-pair-limit = レート対象外：同じ相手とは週に最初の{ $limit }戦まで
standings-uncounted-same-match = ポイント対象外：同じ試合では最初のドラフトのみ
standings-uncounted-daily-limit = ポイント対象外：親善試合は1日に最初の{ $limit }回まで
