former-member = 元メンバー
open-panel = 自分のパネル
go-to-panel = パネルへ移動
back = 戻る
dms-closed = 📭 DMを受け取れない設定のため、パネルをここに表示します（あなたにだけ見えます）。`/手札` でいつでも呼び出せます。
dms-closed-call = { $member } さん、DMを送れませんでした。ここでパネルを開いてください（あなたにだけ見えます）。
game-set-aside = ⚠️ ゲーム { $game } は破損しているため一時停止しました。データは消えていません。原因はボットの管理者がログで確認できます。

command-name-hand = 手札
command-hand = 自分のパネルをもう一度表示します
hand-which = どのゲームですか？
hand-none = 参加中のゲームはありません。`/対戦` か `/ドラフト 開始` で始められます。

permission-view-channel = チャンネルを見る
permission-send-messages = メッセージを送信
permission-send-messages-in-threads = スレッドでメッセージを送信
permission-embed-links = 埋め込みリンク
permission-attach-files = ファイルを添付

refusal-unknown-control = そのボタンは使えません。
refusal-unknown-game = そのゲームはもうありません。
refusal-damaged-game = そのゲームは破損しているため一時停止中です。原因はボットの管理者がログで確認できます。
refusal-game-over = そのゲームは終了しました。
refusal-not-your-game = あなたはこのゲームに参加していません。
refusal-not-your-turn = あなたの番ではありません。
refusal-old-panel = 古いボタンだったため、何も変わっていません。現在の状況はこちらです。
refusal-illegal-move = 今はその操作はできません。
refusal-only-in-a-server = サーバー内でのみ使えます。
refusal-moderators-only = モデレーターだけが操作できます。
refusal-not-in-this-channel = このサーバーでは { $channels } で遊べます。
refusal-missing-permissions = ここでゲームを進めるには次の権限が必要です：{ $permissions }。サーバーの管理者に設定を頼んでください。
refusal-too-many-games = すでに{ $limit }件のゲームに参加しています。先にどれかを終えてください（`/手札` で一覧できます）。
refusal-server-has-too-many-games = このサーバーではすでに{ $limit }件のゲームが進行中です。どれかが終わってからお試しください。
refusal-too-fast = 操作が速すぎます。少し待ってください。
refusal-busy = 混み合っているため、何も変わっていません。少し待ってからもう一度押してください。
refusal-disk-full = ボットのディスクが満杯か故障しているため保存できず、何も変わっていません。時計は止まっています。しばらくしてからお試しください。
refusal-database-locked = ボットのデータベースがロックされているため保存できず、何も変わっていません。時計は止まっています。しばらくしてからお試しください。
refusal-our-fault = ボット側で問題が起きました。ゲームは無事です。`/手札` で状況を確認できます。
