command-name-predict = 予想
command-predict = これからの試合のスコアを予想する
command-name-competition = 予想大会
command-competition = シーズンを通した予想大会を開く
command-competition-start = このチャンネルでリーグ、大会、チームの予想大会を始める
command-name-list = 一覧
command-competition-list = このサーバーの予想大会
command-name-rename = 名前変更
command-competition-rename = 予想大会の名前を変える
command-name-move = 移動
command-competition-move = 予想大会を別のチャンネルに移す
command-name-role = ロール
command-competition-role = 首位の人に付けるロールを選ぶ（なしも可）
command-name-result = 結果
command-competition-result = 試合の結果を入力・訂正する
command-name-void = 無効
command-competition-void = 試合をポイントの対象外にする
command-name-export = 書き出し
command-competition-export = 順位表と予想をCSVでダウンロードする
command-name-end = 終了
command-competition-end = 予想大会を今すぐ終了する（順位表は残ります）
option-name-league = リーグ
option-competition-league = 対象のリーグまたは大会
option-competition-team = または1チーム（このサーバーの全リーグが対象）
option-competition-name = 大会の名前
option-name-role = ロール
option-competition-role = 首位の人に付けるロール
option-name-competition = 予想大会
option-competition-competition = 複数あるときは、どの大会か
option-name-channel = チャンネル
option-competition-channel = 移動先（省略するとこのチャンネル）
option-competition-match = 対象の試合
option-name-score = スコア
option-competition-score = 例：2-1（延長を含み、PK戦は含みません）

competition-predict = 予想する
competition-table = 順位表
competition-matches = 自分の予想
competition-champion = 🏆 優勝予想
competition-remind-me = 🔔 通知を受ける
competition-reminders = 🔔 通知設定
competition-draft = 🃏 ドラフト
competition-draft-on = 🃏 ドラフト：{ $match }
competition-choose-draft = 🃏 ドラフトを開く
competition-choose-match = 試合を選んで変更・確認
competition-choose-team = チームを選ぶ
competition-choose = 予想大会
competition-other-tables = ほかのランキング
competition-correct = 結果を訂正
competition-void = 試合を無効にする
competition-enter-result = 結果を入力
competition-end = 大会を終了する

competition-day-number = 第{ $number }節
competition-run-number = ラウンド{ $number }
competition-stage-play-off = プレーオフ
competition-stage-last-32 = ベスト32
competition-stage-last-16 = ベスト16
competition-stage-quarter-final = 準々決勝
competition-stage-semi-final = 準決勝
competition-stage-third-place = 3位決定戦
competition-stage-final = 決勝
competition-undecided = 未定
competition-postponed = 延期
competition-no-points = ポイントなし
competition-ended = 終了
competition-no-channel = チャンネルがありません：`/予想大会 移動`
competition-more-matches = ほかに{ $count }試合あります。
competition-and-more = { $names }ほか{ $more }人
competition-how = スコア的中6点、得失点差4点、勝敗2点。試合のドラフトに勝つと+2点。不在ならボットが代わりにプレイします。
competition-missing = 残り{ $count }試合
competition-all-predicted = **受付中の試合はすべて予想しました。**
competition-round-predicted = **{ $round }の予想は完了です。** 続けても、後で戻ってもかまいません。
competition-is-over = この予想大会は終了しました。
competition-too-late = { $match }は受付を終了したため、保存されませんでした。
competition-you-named = あなたの予想 { $score }
competition-your-cards = あなたのカード { $score }
competition-earned = +{ $points }点
competition-draft-added = ドラフト勝利で+{ $points }点
competition-named-nothing = この試合は予想していません。
competition-draft-won = 🃏 ドラフト勝者（+{ $points }）：{ $names }
competition-draft-later = この試合は予想大会の対象です。スコアを予想すると、キックオフ15分前にカードが配られます。

competition-champion-ask = **{ $name }の優勝チームは？** 当たれば{ $points }点。予想は決勝トーナメント開始まで非公開です。
competition-champion-until = 締め切り：{ $when }
competition-champion-open = 優勝チームの予想（{ $points }点）がまだです。
competition-champion-yours = 🏆 あなたの優勝予想：**{ $team }**
competition-champion-closed = **{ $name }**：優勝予想は締め切りました。
competition-champion-too-late = 決勝トーナメントが始まったため、予想は保存されませんでした。
competition-champion-was = 優勝は**{ $team }**。的中して{ $points }点を得たのは{ $count }人です。

competition-wish-reminded-on = 🔔 各ラウンドに1回、最初の未予想の試合の前日にお知らせします。
competition-wish-reminded-off = 🔕 リマインダーは送りません。
competition-wish-reminded-ask = 通知を受ける
competition-wish-reminded-stop = 通知を止める
competition-wish-plays-live-on = 🃏 カードが配られたら、ライブで遊べるようにお呼びします。
competition-wish-plays-live-off = 🤖 あなたが来なければ、ボットがカードをプレイします。
competition-wish-plays-live-ask = ライブで遊ぶので呼ぶ
competition-wish-plays-live-stop = 呼び出しを止める
competition-reminder = { $name }：{ $match }がまだ未予想です。このラウンドの残りは{ $count }試合。
competition-kicks-off = キックオフ：{ $when }

competition-points = { $points }点
competition-exact = 的中{ $count }
competition-climbers = 📈 順位アップ：{ $names }
competition-no-points-yet = 最初の試合の結果が出るとポイントが入ります。
competition-under-way = **{ $name }**の予想を受付中です。
competition-round-won = 🏅 ラウンド1位（{ $count }人）は{ $points }点の**{ $names }**。
competition-round-pointless = ポイントを取った人はいませんでした。
competition-champions = **{ $name }**優勝！ { $points }点、スコア的中{ $exact }回。参加{ $players }人のうち{ $count }人が頂点に立ちました。
competition-ended-empty = **{ $name }**は終了しました。ポイントを取った人はいませんでした。
competition-ruled = { $name }が結果を確定しました：{ $match }。順位表に反映されます。
competition-voided = { $name }が{ $match }を無効にしました。ポイントは入りません。
competition-feed-trouble = { $name }：ライブ配信データが止まっているか、結果が届いていません。再試行を続けます。予想は保存されています。モデレーターは結果を入力できます。

competition-started =
    ## { $name }を開始しました
    対象は{ $follows }です。この先は自動で進みます。現在{ $count }試合が登録済みで、最初は{ $match }（{ $when }）です。
    - ラウンドごとにメッセージを1つ投稿します。メンバーは**予想する**を押すか、`/予想` を使います。
    - 各試合の15分前に、予想した全員にドラフトのカードを配ります。
    - 結果はライブ配信データから取得し、ラウンドの最後に順位表を出します。
competition-started-champion = - 決勝トーナメント開始までは優勝チームも予想できます（{ $points }点）。
competition-ends-final = - 決勝が終わると終了します。
competition-ends-season = - シーズン最終日の{ $day }に終了します。
competition-ends-idle = - 試合のない日が{ $days }日続くと終了します。
competition-role = { $role }を首位の人に付けます。
competition-no-role = 首位の人にロールは付けません。
competition-renamed = 名前を**{ $name }**に変更しました。
competition-moved = **{ $name }**は{ $channel }で続きます。
competition-end-ask = **{ $name }**を今すぐ終了しますか？ 順位表は残り、現在の首位が優勝となります。結果の出ていない試合は数えません。
competition-ended-now = **{ $name }**を終了しました。
competition-exported = **{ $name }**：順位表と、終了した試合のすべての予想です。
competition-which-result = どの試合の結果ですか？
competition-none-overdue = 結果待ちの試合はありません。
competition-void-ask = { $match }を無効にしますか？ どの予想大会でもポイントが入らなくなり、あなたが操作したことがチャンネルに表示されます。
competition-who-won = 決勝は同点でした。PK戦に勝ったのは？
competition-which-way-round = アウェーのチームが先に入力されました。どちらの結果ですか？
competition-result-stored = 保存しました：{ $match }

competition-heading-rank = 順位
competition-heading-member = メンバー
competition-heading-points = 得点
competition-heading-exact = 的中
competition-heading-round = ラウンド
competition-heading-kickoff = キックオフ（UTC）
competition-heading-home = ホーム
competition-heading-away = アウェイ
competition-heading-home-goals = ホーム得点
competition-heading-away-goals = アウェイ得点
competition-heading-named-home = 予想ホーム
competition-heading-named-away = 予想アウェイ
competition-heading-draft = ドラフト得点

competition-named-earns = あなたの予想は{ $score }で、**+{ $points }点**です。
competition-draft-adds = ドラフトで**+{ $points }点**。
competition-named-counts = 予想大会で採点されるのは、カードに関係なく**{ $score }**です。カードでドラフトに勝つと+{ $points }点。
competition-hope-why = これが予想大会での予想になります。自分で選ばないときは、これに合わせてカードを選びます。
competition-draft-counts = 予想大会では申告したスコアで採点し、ドラフトに勝つと{ $points }点が加わります。
draft-ended-no-points = モデレーターがこの試合を無効にしたため、ドラフトは結果なしで終了しました。

refusal-competition-none = このサーバーで開催中の予想大会はありません。サーバー管理者が `/予想大会 開始` で始められます。
refusal-competition-managers-only = 「サーバー管理」の権限が必要です。
refusal-competition-league-or-team = リーグかチームのどちらか一方を指定してください。
refusal-competition-feed-off = 予想大会にはライブ配信データが必要ですが、オフになっています。ボットの管理者が DUGOUT_FEED でオンにできます。
refusal-competition-feed-down = ライブ配信データが応答しないため、開始しませんでした。数分後にもう一度お試しください。
refusal-competition-not-in-feed = ライブ配信データにそのリーグはありません。
refusal-competition-no-fixtures = ライブ配信データに今後の試合がありません。日程の発表後にもう一度お試しください。
refusal-competition-too-many = このサーバーではすでに{ $limit }件の予想大会を開催中です。先に `/予想大会 終了` で1つ終了してください。
refusal-competition-unknown-league = 「{ $league }」というリーグはわかりません。入力中に表示される一覧から選んでください。
refusal-competition-unknown-team = このサーバーのリーグに「{ $team }」の今後の試合はありません。
refusal-competition-which-team = どのチームですか：{ $teams }
refusal-competition-which = どの予想大会か指定してください：{ $names }
refusal-competition-which-match = 入力中に表示される一覧から試合を選んでください。
refusal-competition-not-played = その試合はまだ始まっていないため、結果は入力できません。
refusal-competition-has-ended = その予想大会は終了しています。
refusal-competition-unknown-channel = そのチャンネルは見えません。
refusal-competition-may-not-manage-roles = ロールを付けるには「ロールの管理」の権限が必要です。権限を与えるか、ロールなしで実行してください。
refusal-competition-role-out-of-reach = そのロールは付けられません。サーバーのロール一覧でボットより下にある通常のロールを選んでください。
refusal-competition-role-too-strong = そのロールにはモデレーションや管理の権限があります。権限のないロールを選んでください。

rules-topic-competitions = 予想大会
rules-competitions-title = 予想大会
rules-competitions =
    予想大会は、実際の試合をシーズンを通して予想する大会です。`/予想` なら1試合1タップで、キックオフまで変更できます。
    - スコア的中は6点、得失点差が合えば4点、勝敗が合えば2点です。延長は含み、PK戦は含みません。
    - キックオフ15分前に、予想した全員にドラフトのカードが配られます。勝つと+2点です。カードで予想が変わることはなく、不在ならボットが代わりにプレイします。
    - トーナメントのある大会では、決勝トーナメント開始前に優勝チームを当てると10点です。
    - 同点ならスコア的中の多い人が上位です。
    - 延期された試合の予想はそのまま残ります。中止された試合はポイントになりません。
