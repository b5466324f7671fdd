replay-open = リプレイ
command-name-replay = リプレイ
command-replay = このサーバーで終了したゲームを順に振り返る
option-name-game = ゲーム
command-replay-game = どのゲーム？省略すると自分の最後のゲーム

replay-first = 最初
replay-previous = 前へ
replay-next = 次へ
replay-last = 最後
replay-position = リプレイ { $frame } / { $frames }
replay-choose-goal = ゴールの場面へ
replay-choose-game = ほかのゲーム
replay-voided = 🚫 このゲームは無効になり、成績には数えられません。
replay-none = このサーバーで終了したゲームはまだありません。`/対戦` か `/ドラフト 開始` で始めましょう。
replay-none-of-yours = あなたがここで終えたゲームはまだありません。サーバーの最近のゲームはこちらです。
replay-computer = コンピューター
replay-simulated = シミュレーション { $score }
replay-players = { $players }人
replay-result = 結果
replay-duel-played = 🏆 { $winner }が{ $loser }に勝ちました。
replay-duel-resigned = 🏆 { $winner }の勝ち：{ $loser }が投了しました。
replay-duel-timeout = 🏆 { $winner }の勝ち：{ $loser }が時間切れになりました。
replay-duel-level = 🤝 同点で終わりました。
replay-draft-won = 🏆 { $names }{ $winners ->
    [1] の優勝です
   *[other] がそろって優勝です
}。
replay-shootout = { $entrants }組のPK戦

refusal-replay-unknown = このサーバーに該当する終了済みのゲームはありません。`/リプレイ` の候補から選んでください。
