replay-open = リプレイ
command-name-replay = リプレイ
command-replay = このサーバーで終了したゲームを順に振り返ります
option-name-game = ゲーム
option-replay-game = 振り返るゲーム。省略すると自分の直近のゲーム

replay-first = 最初
replay-previous = 前へ
replay-next = 次へ
replay-last = 最後
replay-position = リプレイ { $frame } / { $frames }
replay-choose-goal = ゴールの場面へ
replay-choose-game = ほかのゲーム
replay-voided = 🚫 このゲームは無効になり、成績には入りません。
replay-none = このサーバーで終了したゲームはまだありません。`/対戦` か `/ドラフト 開始` で始めましょう。
replay-none-of-yours = あなたがここで終えたゲームはまだありません。サーバーの最近のゲームはこちらです。
replay-computer = コンピューター
replay-simulated = シミュレーション { $score }
replay-players = { $players }人
replay-result = 結果
replay-won = { $winner }の勝ち
replay-coaches = { $team }の監督：{ $coach }
replay-draft-won = 🏆 { $names }{ $winners ->
    [1] の優勝です
   *[other] がそろって優勝です
}。
replay-shootout = { $entrants }組のシュートアウト

replay-void = この対戦を無効にする
replay-void-ask = **この対戦を無効にしますか？** レーティングと戦績から除かれ、元には戻せません。対戦が行われたチャンネルに、あなたの名前とともに表示されます。
replay-void-yes = 無効にする
replay-voided-by = 🚫 モデレーターの{ $moderator }がこの対戦を無効にしました。成績には入りません。

refusal-replay-already-voided = そのゲームはすでに無効になっています。
refusal-replay-unknown = このサーバーに該当する終了済みのゲームはありません。`/リプレイ` の候補から選んでください。
