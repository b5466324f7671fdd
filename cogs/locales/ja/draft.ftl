## Commands
command-name-draft = ドラフト
command-name-start = 開始
command-name-moderate = 管理
option-name-match = 試合
option-name-pace = ペース
option-name-spoiler-delay = ネタバレ防止
option-name-hours = 開始までの時間
command-draft = カードをドラフトして試合のスコアを予想します
command-draft-start = 誰でも参加できるドラフトを開きます
command-draft-moderate = ホストの代行、最終スコアの訂正、ドラフトの無効化をします
option-draft-match = これからの試合、または自分で審判する2チーム。空欄ならシミュレーションです
option-draft-pace = 速いか、ゆっくりか。指定しなければ、キックオフまで2時間以上あるとゆっくりになります
option-draft-spoiler-delay = 配信の遅れに合わせて、速報を遅らせる秒数
option-draft-hours = 一覧にない試合の、キックオフまでの時間数
draft-pace-quick = 速い：12分以内
draft-pace-slow = ゆっくり：キックオフまでに少しずつ
draft-in-minutes = { $count }分後
draft-in-hours = { $count }時間後
draft-in-days = { $count }日後
draft-title = ドラフト：{ $home } – { $away }
draft-alert = { $what }・ドラフト：{ $match }
draft-alert-panel = { $name }さんのパネル
draft-alert-referee = { $name }さん、試合の入力をお願いします

## The match
draft-simulated-home = 港町
draft-simulated-away = 山の手
draft-source-simulated = 🎲 シミュレーションの試合
draft-source-refereed = 📣 ホストが審判
draft-source-followed = 📡 実際の試合を速報で追跡
draft-source-own-match = 📣 速報なし
draft-delayed = { $seconds }秒遅れ
draft-phase-first-half = 前半
draft-phase-half-time = ハーフタイム
draft-phase-second-half = 後半
draft-phase-shootout = 試合終了
draft-phase-over = 試合終了
draft-event-kick-off = キックオフ
draft-event-goal = ゴール
draft-event-disallowed = ゴール取り消し
draft-event-offside = オフサイド
draft-event-substitution = 交代
draft-event-yellow = イエローカード
draft-event-red = レッドカード
draft-event-half-time = ハーフタイム
draft-event-second-half = 後半開始
draft-event-final-whistle = 試合終了
draft-event-correction = スコアを{ $score }に訂正
draft-undid = ↩️ { $name }が取り消し：{ $what }
draft-amended = ✏️ { $name }：{ $what }
draft-kick-off-at = キックオフ：{ $time }（{ $when }）
draft-kick-off-simulated = 全員の準備ができたら試合開始です（約3分）。
draft-kick-off-refereed = キックオフは{ $host }が合図します。

## The lobby
draft-pitch = 順番に取るカードで**最終スコアを予想**します。スコアを選ぶだけでも、ボットが代わりに取ります。
draft-joined = **参加者（{ $count }人）：** { $names }
draft-and-more = { $names }、ほか{ $count }人
draft-starts = ⏳ { $when }にドラフトが始まります。
draft-starts-with-two = ⏳ 2人以上集まれば、{ $when }にドラフトが始まります。
draft-starts-after-two = ⏳ キックオフの直前まで、2人目の参加を待ちます。
draft-hosted-by = ホスト：{ $name }。
draft-unfollowed-no-feed = 📣 { $host }が審判として、試合の出来事を入力します。
draft-unfollowed-unlisted = 📣 速報の今後の試合に見つからないため、{ $host }が審判として出来事を入力します。
draft-unfollowed-feed-down = 📣 速報が届かないため、{ $host }が審判として出来事を入力します。
draft-fewer-actions = この速報で届かない出来事のアクションは配られません。
draft-delay-answers = 遅延があるため、VAR・レッドカード・スーパーサブはボットが代わりに選びます。
draft-begins-named = 最初に取るのは{ $name }です。
draft-begins-by-vote = 最初に取る人は秘密投票で決めます。
draft-join = 参加
draft-leave = 退出
draft-start = 開始
draft-computers-add = コンピューターを追加
draft-computers-remove = コンピューターを外す
draft-computers-friendly = コンピューターがいるため、親善試合になります。
draft-computer = コンピューター{ $number }
draft-cancel = ドラフトを中止する
draft-who-begins = 誰から？
draft-vote = 投票
draft-you-are-in = ✅ 参加しました。
draft-left = このドラフトから退出しました。
draft-left-but-host = プレイヤーからは外れましたが、ホストは続けられます。
draft-vote-ask = 🗳️ **この中でいちばんサッカーが下手なのは？** その人から取ります。票は開始まで秘密です。
draft-vote-prompt = 1人選んでください
draft-hope-ask = **どのスコアを狙いますか？** 左が{ $home }です。
draft-hope-why = 自分で選ばないときは、これに近づくようにボットが選びます。
draft-hope-is-no-prediction = 自分で選ばないときは、これに近づくようにボットが選びます。`/予想` のスコアは変わりません。
draft-hope-instead = またはスコアを選んで、あとはおまかせ
draft-hope-noted = 狙いは **{ $score }** です。
draft-hope-short = 狙いは **{ $score }**
draft-hope-near-exact = 狙いどおりの予想です。
draft-hope-near-difference = 狙いの **{ $score }** ではありませんが、得失点差は同じです。
draft-hope-near-winner = 狙いの **{ $score }** ではありませんが、勝つチームは同じです。
draft-hope-near-miss = 狙いの **{ $score }** とは勝敗が異なる予想です。
draft-hope-change = 狙いを変える
draft-hope-name = 狙いを決める
draft-resting = 🔕 スマホを置いて大丈夫です。ボットが代わりにプレイし、通知もしません。
draft-resting-referee = 🔕 カードはボットが選びますが、試合の入力はお願いします。
draft-call-me = 自分の番に呼んで
draft-you-play = カードは自分で選びます。番が来たらお知らせします。

## The board
draft-picking = ⏳ **{ $name }** が選んでいます（期限：{ $when }）。
draft-stage-transfer = ⏳ 移籍カードを持つ人が選んでいます。
draft-stage-teamplayer = ⏳ チームプレイヤーが相棒を選んでいます。
draft-laid-count = **{ $count }人中{ $laid }人**が予想を並べました。
draft-locked = 🔒 予想を締め切りました。キックオフで全員分を公開します。
draft-locked-until-result = 🔒 予想は締め切りました。モデレーターが審判をしなければ、試合結果で決着します。
draft-crowd = **{ $count }人**・{ $tables }テーブル
draft-picks = { $total }枚中{ $made }枚を選択済み
draft-come-and-pick = **自分のパネル**を開くと自分でカードを選べます。開かなければ、ボットが選びます。
draft-grid = **{ $count }人の予想**（縦がホーム、横がアウェーの得点）
draft-would-win = 🏆 **このままなら勝者：** { $names }
draft-would-shoot = 🏆 **現在トップで同着：** { $names }
draft-winners = 🏆 勝者：{ $names }
draft-no-result = 結果なし
draft-predict-it = スコアを予想しよう
draft-fired-at = { $action }の対象：{ $names }
draft-fired-for = { $action }：{ $names }
draft-feed-is-down = ⚠️ 速報が届かないため、表示が遅れているかもしれません。再試行を続けます。
draft-find = プレイヤーを探す
draft-host = ホスト
draft-referee = 審判
draft-table-of = テーブル { $number }／{ $count }
draft-table-before = 前のテーブル
draft-table-after = 次のテーブル
draft-find-friend = 友だちのカードを見る
draft-friend-is-out = その人はこのドラフトに参加していません。

## What a card did
draft-note-picked = { $name }が「{ $gained }」を取りました。
draft-note-mascot = { $reader ->
    [doer] マスコットを獲得しました。
   *[other] { $name }がマスコットを獲得。
}
draft-note-mascot-with = { $reader ->
    [doer] { $target }からマスコットを獲得しました。
    [target] { $name }にマスコットを取られました。
   *[other] { $name }が{ $target }からマスコットを獲得。
}
draft-note-traded = { $reader ->
    [doer] 「{ $lost }」を「{ $gained }」と交換しました。
   *[other] { $name }が「{ $lost }」を「{ $gained }」と交換。
}
draft-note-traded-with = { $reader ->
    [doer] { $target }に「{ $lost }」を渡し、「{ $gained }」を獲得しました。
    [target] { $name }に「{ $gained }」を取られ、「{ $lost }」を受け取りました。
   *[other] { $name }が{ $target }に「{ $lost }」を渡し、「{ $gained }」を獲得。
}
draft-note-paired = { $reader ->
    [doer] { $target }とペアになりました。
    [target] { $name }があなたを相棒に選びました。2人一緒に勝ちます。
   *[other] { $name }が{ $target }とペアに。
}
draft-note-swapped = { $reader ->
    [doer] { $target }の左右を入れ替えました。
    [target] { $name }にあなたの予想の左右を入れ替えられました。
   *[other] { $name }が{ $target }の左右を入れ替え。
}
draft-note-sent-off = { $reader ->
    [doer] { $target }の「{ $lost }」を「{ $gained }」と交換させました。
    [target] { $name }にあなたの「{ $lost }」を「{ $gained }」と交換させられました。
   *[other] { $name }が{ $target }の「{ $lost }」を「{ $gained }」と交換させました。
}
draft-note-drew = { $reader ->
    [doer] 「{ $gained }」を引きました。
   *[other] { $name }が「{ $gained }」を引きました。
}
draft-note-laid-anew = { $name }が並べ直しました。
draft-note-saved = { $reader ->
    [doer] { $target }のキーパーに止められました。
    [target] あなたのキーパーが{ $name }を止めました（使用済み）。
   *[other] { $target }のキーパーが{ $name }を止めました。
}
draft-note-lapsed = { $reader ->
    [doer] あなたの選択は実行できなくなりました。
   *[other] { $name }の選択は実行できなくなりました。
}

## A player's panel
draft-your-prediction = あなたの予想：**{ $score }**
draft-your-cards = あなたのカード：{ $cards }
draft-your-partner = 🤝 { $name }とペアです。
draft-your-mascot = マスコットを持っています。
draft-counts-as = このスコアでのあなたの予想：**{ $held }**
draft-you-lead = { $how ->
    [exact] 🏆 **このままならあなたの勝ち：** スコアが的中しています。
   *[closest] 🏆 **このままならあなたの勝ち：** 得失点差がいちばん近い予想です。
}
draft-you-are-level = { $how ->
    [exact] 🏆 今のスコアを的中しています。{ $names }も同じです。
   *[closest] 🏆 得失点差がいちばん近く、{ $names }と同着です。
}
draft-you-trail = { $how ->
    [exact] **{ $name }** が{ $held }でトップです（スコア的中）。
   *[closest] **{ $name }** が{ $held }でトップです（得失点差が最も近い）。
}
draft-timeout-chose = ⏰ 時間切れ：**{ $choice }** にしました。
draft-timeout-passed = ⏰ { $action }は時間切れのため、何も変えませんでした。
draft-timeout-played = ⏰ 時間切れのため、{ $action }を使いました：**{ $choice }**
draft-timeout-above = ⏰ 時間切れのため、ボットが選びました。
draft-played-for-chose = 🤖 代わりに **{ $choice }** を選びました。
draft-played-for-passed = 🤖 { $action }は使いませんでした。
draft-played-for-played = 🤖 代わりに{ $action }を使いました：**{ $choice }**
draft-played-for-above = 🤖 ボットが代わりに選びました。
draft-points-change = { $score }でのポイント：{ $before } → **{ $after }**
draft-points-stay = { $score }でのポイントは{ $after }のままです。
draft-best-at-table-now = 🥇 現在のテーブル1位：**{ $names }**
draft-clock-is-short = 何か押すまで持ち時間は短くなります。
draft-you-won = 🏆 **あなたの勝ちです！**
draft-all-set = ✅ 予想はキックオフまで秘密です。
draft-autopilot-is-on = 🤖 ボットが代わりにプレイしています。
draft-autopilot-on = おまかせにする
draft-autopilot-off = 自分でプレイする
draft-change-prediction = 予想を変える
draft-lay-anew = { $score }に代わる**予想を選んでください。**
draft-cards = カードの説明
draft-my-table = 自分のテーブル
draft-dms-on = 番が来たらDMする
draft-dms-off = DMをやめる
draft-dms-sent = パネルをDMに送りました。

## Decisions
draft-ask-pick = 👉 **カードを取る**（残り{ $left }枚）
draft-ask-lay = 👉 **予想を並べてください**（左が{ $home }）。
draft-ask-transfer = 👉 **移籍：** 自分の1枚を、ほかの人の1枚と交換できます。
draft-ask-teamplayer = 👉 **チームプレイヤー：** 相棒を選んでください。良いほうの予想が使われ、2人一緒に勝ちます。
draft-ask-var = 👉 **VAR：** ゴールが取り消されたので、予想を変えられます。
draft-ask-super-sub = 👉 **スーパーサブ：** 自分の1枚を場の1枚と交換できます。各選択肢に交換後の予想が出ます。
draft-ask-change-of-ends = 👉 **エンド交代：** ほかの人の予想の左右を入れ替えられます。誰にしますか？
draft-ask-red-card = 👉 **レッドカード：** ほかの人のスコアカード1枚を、山札の一番上（?）と交換させられます。
draft-ask-coach = 👉 **監督：** もう1枚引いてから、予想を変えられます。
draft-ask-coach-lay = 👉 **監督：** 予想を変えられます。
draft-keep = { $score }のまま
draft-give = { $card }を渡す
draft-my-choice = ⏳ { $when }に自動で：**{ $choice }**
draft-pass = 使わない
draft-draw = 引く
draft-take-which = 👉 **移籍：** { $card }を渡します。どれをもらいますか？
draft-sub-option = { $score }（{ $card }を取る）
draft-in-place-of = { $card }と交換
draft-would-be-stopped = キーパーに止められます
draft-is-your-partner = あなたの相棒
draft-choose = 選ぶ
draft-more-choices = ほかの選択肢

## Reminders
draft-call-pick = カードを取ってください
draft-call-lay = 予想を並べてください
draft-call-transfer = 移籍を使えます
draft-call-teamplayer = 相棒を選べます
draft-call-var = VARを使えます
draft-call-super-sub = スーパーサブを使えます
draft-call-change-of-ends = エンド交代を使えます
draft-call-red-card = レッドカードを使えます
draft-call-coach = 監督を使えます
draft-call-coach-lay = 監督を使えます
draft-call-shootout = シュートアウトに進みました

## The shootout and the result
draft-shootout-sudden-death = 同点の人だけ、もう1枚ずつ引きます。
draft-shootout = 🥅 **シュートアウト**
draft-shootout-why = { $how ->
    [exact] 🥅 **シュートアウト：** { $count }組がスコアを的中。
   *[closest] 🥅 **シュートアウト：** { $count }組が得失点差で同着。
}
draft-shootout-how = 5枚ずつ引きます。2・3・4+・マスコットが成功で、成功の多い人が勝ちます。
draft-shootout-tally = ✅{ $hits }本：{ $count }組
draft-you-shoot = 🥅 { $count }組のシュートアウトに進みました。ボットがカードをめくります：
draft-others-shoot = 🥅 より近かった **{ $name }**（{ $held }）ほか{ $count }組で、シュートアウトを行っています。
draft-won-by-exact = スコアをぴったり的中しました。
draft-won-by-goal-difference = ぴったりの人はおらず、得失点差がいちばん近い人の勝ちです。
draft-won-by-shootout = { $how ->
    [exact] { $count }組がスコアを的中し、シュートアウトで決着しました。
   *[closest] { $count }組が得失点差で並び、シュートアウトで決着しました。
}
draft-won-with = 🏆 **{ $names }** が{ $held }で勝ちました。
draft-lost-shootout = 🥅 同率でしたが、シュートアウトで{ $own }–{ $winners }で敗れました：{ $cards }
draft-best-at-table = 🥇 テーブル1位：**{ $names }**
draft-times-best-at-table = テーブル1位：{ $count }回
draft-cards-earn = 予想大会では、カードで**+{ $points }点**です。
draft-cards-count = カードは予想大会の得点にもなります。ドラフトの優勝による加点はありません。
draft-you-held = あなたのカードは **{ $held }** でした。
draft-you-held-hope = あなたのカードは狙いどおりの **{ $held }** でした。
draft-you-hoped = 狙いは **{ $hope }**、カードは **{ $held }** でした。
draft-result-held = カード{ $held }
draft-result-held-hope = 狙いどおり{ $held }
draft-result-hoped = 狙い{ $hope }、カード{ $held }
draft-points = +{ $points }ポイント
draft-result-rest = ほか{ $count }人。自分のポイントはパネルで確認できます。
draft-counts-for-real = `/ランキング` の「実際の試合」のランキングに入ります。
draft-counts-for-friendly = `/ランキング` の「親善試合」のランキングに入ります。
draft-ended-no-points = モデレーターがこの試合を無効にしたため、ドラフトは結果なしで終了しました。
draft-ended-lapsed = 2人集まらなかったため、このドラフトは流れました。`/ドラフト 開始` で新しく開けます。コンピューターも追加できます。
draft-ended-match-voided = モデレーターの{ $name }がこの試合を無効にしたため、ドラフトの結果はありません。
draft-ended-no-result-yet = モデレーターの裁定が取り消されたため、新しい試合結果を待っています。
draft-ended-competition-ended = 予想大会が終了されたため、ドラフトは結果なしで終了します。
draft-ended-cancelled = { $name }がこのドラフトを中止しました。結果は残りません。
draft-ended-voided = モデレーターの{ $name }がこのドラフトを無効にしました。成績には入りません。
draft-ended-postponed = 試合が延期されたため、このドラフトは結果なしで終了します。
draft-ended-abandoned = 試合が中止されたため、このドラフトは結果なしで終了します。
draft-ended-expired = 試合終了の合図がなかったため、このドラフトは結果なしで終了します。
draft-ended-channel-lost = チャンネルが使えなくなったため、このドラフトは結果なしで終了します。

## Notices
draft-notice-vote = 🗳️ 投票の結果、**{ $name }** から始めます。
draft-notice-moved = 試合の開始時刻が変わりました。
draft-notice-feed-down = 速報が届きません。再試行を続け、復旧したら追いつきます。審判として引き継ぐこともできます。
draft-notice-feed-unclear = 速報では試合の状況がはっきりしません。審判として引き継ぐことができます。
draft-notice-feed-says-off = 速報では試合が延期または中止になっています。このままなら、{ $when }にドラフトは結果なしで終わります。試合が行われている場合は、審判として引き継げます。
draft-notice-kick-off-is-due = 試合の時間です。始まったらキックオフを入力してください。予想が確定します。
draft-notice-took-over = 📣 ここからは速報に代わって{ $name }が審判をします。
draft-notice-feed-settled = 試合終了の合図がなかったため、速報の最終スコアを採用しました。
draft-notice-shared = ホストが審判パネルを共有しました。
draft-notice-host-left = ホストがいなくなったため、ここからの審判をお願いします。
draft-notice-stood-in = モデレーターの{ $name }がホストを代行します。
draft-notice-corrected = ✏️ モデレーターの{ $name }が最終スコアを{ $before }から **{ $after }** に訂正しました。
draft-notice-confirmed = モデレーターの{ $name }が最終スコア **{ $after }** を確認しました。
draft-notice-ruled = ✏️ モデレーターの{ $name }が最終スコアを **{ $after }** としました。
draft-notice-ruling-lifted = ↩️ モデレーターの{ $name }がこの試合の裁定を取り消しました。
draft-notice-feed-corrected = ✏️ 速報の最終スコアが{ $before }から **{ $after }** に訂正されました。
draft-notice-referees = 📣 モデレーターの{ $name }がこの試合の審判をします。

## The host's panel
draft-begins-ask = **誰から取りますか？** 伝統では、いちばんサッカーが下手な人からです。
draft-by-lot = くじで決める
draft-by-vote = 秘密投票で決める
draft-cancel-ask = 全員のドラフトを中止しますか？結果は残りません。
draft-cancel-yes = はい、中止します
draft-host-may-rest = 試合は自動で進むため、審判は必要ありません。
draft-host-is-done = 試合は終了しました。スコアが違う場合は、モデレーターが `/ドラフト 管理` で訂正できます。
draft-referee-later = あなたは審判です。ドラフトが始まると、ここにボタンが出ます。
draft-referee-wait = **審判パネル。** まだドラフト中です。試合が始まったら「キックオフ」を押してください。終わっていない人の分はボットが選びます。
draft-referee-ready = **審判パネル。** 全員の準備ができました。試合が始まったら「キックオフ」を押してください。
draft-undo = 取り消す：{ $what }
draft-more = その他…
draft-still-choosing = ⏳ 選択中：{ $names }。「後半開始」か「試合終了」を押すと、ボットが代わりに選びます。
draft-set-score = スコアを直す
draft-score-field = 現在のスコア（ホームが先）
draft-share = このパネルを共有する相手…
draft-whistle-ask = **このスコアで試合を終了しますか？** 延長戦は含み、PK戦は含みません。取り消しはできません。
draft-disallowed-ask = **ゴールの取り消し。** そのゴールは上のスコアに入っていますか？
draft-take-back = はい：{ $team }から1点引く
draft-never-counted = いいえ：スコアはそのまま
draft-doubled = ⚠️ { $name }がすでに報告しているため、1回だけ数えます：{ $what }
draft-another = これは別の出来事
draft-take-over = 審判として引き継ぐ
draft-take-over-ask = 速報の追跡をやめて、自分で試合を報告しますか？元には戻せません。参加していないモデレーターが最終スコアを確認しないかぎり、親善試合の扱いになります。

## Moderators
draft-moderate = 管理
draft-moderate-which = どのドラフトですか？これより前のものは、そのボードから開けます。
draft-moderate-none = このサーバーには管理できるドラフトがありません。
draft-moderate-how = ここでの操作は、あなたの名前とともにチャンネルに表示されます。
draft-stand-in = ホストを代行する
draft-correct = 最終スコアを訂正
draft-final-score-field = 最終スコア（ホームが先、PK戦を除く）
draft-void = 無効にする
draft-void-ask = このドラフトを無効にしますか？誰にもポイントは入らず、元には戻せません。
draft-void-yes = ドラフトを無効にする
draft-void-match-ask = **試合**を無効にすると、このサーバーのすべてのドラフトと予想大会で得点がなくなります。後で取り消すと、進行中だったドラフトは再開します。
draft-void-match-yes = 試合を無効にする
draft-moderate-is-ruling = 訂正したスコアは、この試合を扱うサーバー内のすべてのドラフトと予想大会に適用されます。
draft-lift-ruling = 裁定を取り消す
draft-referee-it = この試合の審判をする

## Refusals
refusal-draft-may-not-host = このサーバーでドラフトを開くには、次のいずれかのロールが必要です：{ $roles }
refusal-draft-host-only = ホストの{ $name }だけが操作できます。不在の場合は、モデレーターが `/ドラフト 管理` で代行できます。
refusal-draft-has-no-host = このドラフトは自動で進むため、ホストはいません。
refusal-draft-match-is-ruled = この試合はモデレーターが無効にしたか結果を確定したため、新しいドラフトは開けません。
refusal-draft-moderators-referee = この試合の審判ができるのはモデレーターだけです。審判がいなければ、試合結果で決着します。
refusal-draft-join-first = まだ参加していません。
refusal-draft-is-full = このドラフトは満員です（{ $limit }人まで）。
refusal-draft-needs-two = ドラフトには2人以上必要です。誰かが参加するまでお待ちください。
refusal-draft-not-started = ドラフトはまだ始まっていません。
refusal-draft-already-started = ドラフトはすでに始まっています。
refusal-draft-too-late-to-leave = すでに始まっているため退出できません。「おまかせにする」を押せば、あとは何もしなくて大丈夫です。
refusal-draft-too-late-to-cancel = 予想の締め切り後は、モデレーターだけが終了できます。
refusal-draft-lots-at-several-tables = 13人以上ではテーブルが分かれるため、最初に取る人はくじで決めます。
refusal-draft-no-such-player = その人はこのドラフトに参加していません。
refusal-draft-not-refereed = この試合は自動で進むため、報告はできません。
refusal-draft-nothing-to-correct = 訂正できるのは、終了して成績に入っている実際の試合のスコアだけです。
refusal-draft-void-own-first = あなたはこのドラフトと、同じ試合の後のドラフトの両方に参加しているため、後のほうが成績に入ってしまいます。先に後のドラフトを無効にするか、ほかのモデレーターに頼んでください。
refusal-draft-share-in-the-server = 共有するには、サーバーのボードからこのパネルを開いて、相手を選んでください。
refusal-draft-share-with-members = 審判になれるのは、このサーバーのメンバー（ボット以外）だけです。
refusal-predictions-locked = キックオフを過ぎたため、予想の変更も参加もできません。
refusal-cannot-lay-yet = テーブルの全員がカードを取り終えてから並べられます。
refusal-not-kicked-off = 試合はまだ始まっていません。
refusal-wrong-moment = その場面はすでに過ぎているため、何も変わっていません。
refusal-already-reported = すでに報告されているため、1回だけ数えます。
refusal-no-goal-to-take-back = そのチームには取り消せるゴールがありません。
refusal-impossible-score = そのスコアは大きすぎます。
refusal-too-many-events = この試合にはこれ以上記録できません。残るは試合終了だけです。
refusal-match-over = 試合は終了しています。
refusal-nothing-to-undo = これ以上取り消せるものはありません。
refusal-score-unreadable = 「{ $text }」をスコアとして読めません。3-1 のように書いてください。
refusal-score-too-high = 1チームの得点は{ $limit }点までです。
refusal-match-empty = `オランダ - 日本` のように2チームを書いてください。試合を指定しなければシミュレーションになります。
refusal-match-too-long = 試合名が長すぎます（{ $limit }文字まで）。
refusal-match-team-too-long = チーム名は{ $limit }文字までです。
refusal-match-needs-two-teams = 「{ $text }」からは、予定の試合も2つのチームも読み取れません。`オランダ - 日本` のように書いてください。
refusal-match-same-team = { $team }同士の試合はできません。
refusal-match-ambiguous = 読み方が複数あります。次のうち当てはまるものを、そのまま入力してください：{ $readings }
refusal-match-not-coming = その試合はすでに始まったか、一覧にありません。2チームの名前を入力すれば、自分で審判できます。
