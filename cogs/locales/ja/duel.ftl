## The command

command-name-duel = 対戦
command-duel = メンバーやコンピューターにサッカーのカード対戦を申し込みます
option-name-opponent = 相手
option-name-team = チーム
option-name-first-game = 初戦モード
option-name-level = 強さ
option-name-learning = 練習試合
duel-option-opponent = 対戦相手。このボットを選ぶとコンピューター戦、省略すると相手を募集します
duel-option-team = 自分のチーム。省略すると抽選で決まります
duel-option-first-game = 初戦モード：難しいカードを除き、前後半が短くなります
duel-option-pace = リアルタイムか、1手1日のターン制か
duel-option-level = この強さのコンピューターと対戦します
duel-option-learning = 持ち時間が長く、ヒント付きでレーティング対象外。どちらかが初めてなら自動でオン
duel-team-nankatsu = 南葛
duel-team-toho = 東邦
duel-pace-live = リアルタイム
duel-pace-post = ターン制（1手1日）
duel-level-easy = かんたん
duel-level-normal = ふつう
duel-level-hard = むずかしい
duel-computer = CPU・{ $level }
duel-computer-in-short = CPU・{ $level }

## The challenge

duel-challenge = ⚽ { $invited } さん、{ $challenger }さんから対戦の申し込みです！
duel-challenge-open = ⚽ { $challenger }さんが対戦相手を募集中！
duel-challenge-teams = カードで戦うサッカーの試合です。{ $challenger }さんが**{ $team }**の監督、相手は**{ $other }**。
duel-terms-live = ⏱️ リアルタイム：約{ $length ->
        [short] 15
       *[full] 20
    }分、1手{ $clock }。
duel-seconds = { $count }秒
duel-minutes = { $count }分
duel-terms-post = 📮 ターン制：1手1日。1日に数手ずつ進めて約{ $length ->
        [short] 3
       *[full] 4
    }週間。
duel-terms-learning = 🔰 ヒント付き、レーティング対象外の練習試合です。ルールを知らなくても遊べます。
duel-terms-not-learning = 通常のレーティング戦にするには、`/対戦` で `練習試合: False` を選びます。
duel-terms-first-game = 🃏 初戦モード：難しいカードを除き、前後半が短くなります。
duel-terms-rated = 🏅 ヒントなし。同じ相手とは週3試合までランキングに反映されます。
duel-challenge-may-be-learning = 初めての人が受けた場合は、短い練習試合（レーティング対象外）になります。
duel-challenge-expires = 申し込みの期限：{ $due }
duel-offer-computer = { $challenger }さんは、すぐにコンピューターと対戦することもできます：
duel-accept = 受ける
duel-decline = 断る
duel-withdraw = 取り下げる
duel-challenge-awaited = 申し込みへの返事を待っています。相手が受けるとパネルが届きます。
duel-you-decline = 申し込みを断りました。
duel-you-withdraw = 申し込みを取り下げました。
duel-declined = { $invited }さんは{ $challenger }さんの申し込みを断りました。
duel-withdrawn = { $challenger }さんは申し込みを取り下げました。
duel-expired = { $challenger }さんの申し込みは期限切れです。`/対戦` でもう一度申し込めます。
duel-lapsed = { $absent }が一度も操作しなかったため、{ $present }との対戦は結果なしで終了しました。
duel-voided = { $challenger }さんの対戦は、結果なしで中止になりました。
duel-panel-sent = ⚽ キックオフ！DMに届いたパネルで操作します。
duel-title = { $coach }との対戦（{ $score }）
duel-title-challenge = { $coach }さんへの申し込み
duel-title-open = 対戦相手を募集中

## How the match stands

duel-half = { $half ->
        [1] 前半
        [2] 後半
        [3] 延長前半
       *[4] 延長後半
    }
duel-moment = { $half } ラウンド{ $round }
duel-moment-additional = { $half } アディショナルタイム
duel-you = あなた
duel-versus = { $one } 対 { $other }
duel-side-attacking = ⚽ **{ $team }**（{ $coach }）攻撃
duel-side-defending = 🥅 **{ $team }**（{ $coach }）守備
duel-tokens = 🪙 トークン { $tokens }
duel-has-keeper = 🧤 キーパー
duel-has-rerolls = 🎲 振り直し{ $count }回
duel-has-stopped = ✋ ストップ済み
duel-hand-size = 手札{ $count }枚
duel-chances = 📊 ここで両者ストップなら：シュート成功 **{ $shot }**、パス成功 **{ $passing }** · { $played }/{ $limit }枚
duel-waiting = ⏳ { $coach }が{ $phase ->
        [take] 試合カードを選んでいます
        [remove] 除外するカードを選んでいます
        [attack] シュートかパスかを選んでいます
        [defend] ディフェンスを考えています
        [reroll] 振り直すか考えています
        [colour] 色を選んでいます
       *[play] プレイするカードを選んでいます
    }。
duel-thinking = 🤖 { $coach }が考えています…
duel-time-left = ⏱️ 期限：{ $due }
duel-special-shot = 🔥 出るか、**{ $card }**！両監督がひそかに色を選びます。

## The panel

duel-hand = **🃏 手札**
duel-signs = 🎯 シュート · ➡️ パス · 🛡️ ディフェンス
duel-hand-empty = **🃏 手札**はありません。
duel-hand-in-short = 🃏 手札：
duel-field = **🌱 フィールド**
duel-field-in-short = 🌱 フィールド：
duel-offers = **🪙 トークンで獲得できるカード**
duel-scouts-in-short = スカウト（メニューから）：
duel-affordable = 🪙 トークンは足りる（今は獲得できない）カード：
duel-removable = **🗑️ 捨て札から**
duel-your-turn = あなたの番です。
duel-ask-take = 試合カードを1枚、手札に加えてください。
duel-ask-play = { $role ->
        [attacking] 攻撃のカードを出すか、ストップしてください。
       *[defending] 守備のカードを出すか、ストップしてください。
    }
duel-ask-play-again = もう1枚プレイできます。
duel-ask-motivate = 手番を終える前に、選手を強化しますか？
duel-ask-end-turn = 続けて出せるカードはありません。
duel-ask-stop = 今出せるカードはありません。ストップを押してください。
duel-ask-remove = { $pile ->
        [hand] 手札
       *[discard] 捨て札
    }のカードを1枚、ゲームから除外しますか？
duel-ask-attack = シュートか、パスか？
duel-ask-defend = 相手の{ $action ->
        [shot] シュートは🎯
       *[pass] パスは➡️
    }{ $attack }、こちらは🛡️{ $defence }。ダイスの前にトークンを使いますか？
duel-ask-reroll = { $role ->
        [attacking] こちらは{ $attack }、相手は{ $defence }。
       *[defending] こちらは{ $defence }、相手は{ $attack }。
    }このままでは負けます。振り直しますか？
duel-ask-colour = { $role ->
        [attacking] { $card }！キーパーが選ばない色を選んでください。
       *[defending] { $card }！シュートの色を当てれば止められます。
    }
duel-figures-attack = ボタンの数字はダイスとキーパー込みの成功率です。{ $tokens ->
        [0] {""}
       *[other] +1ごとにトークンを1個使います。
    }
duel-figures-tokens = 相手が🛡️トークンを{ $count }個使うと：シュート{ $shot }、パス{ $passing }（+なしの場合）。
duel-figures = ボタンの数字は{ $role ->
        [attacking] { $action ->
            [shot] 得点する
           *[pass] ボールをキープする
        }
       *[defending] { $action ->
            [shot] 失点を防ぐ
           *[pass] ボールを奪う
        }
    }確率です。
duel-figures-colour = ゴールの確率は{ $goal }です。
duel-picked = { $colour }を選びました。
duel-missed = ⏰ 時間切れのため、自動で1手進めました。あと{ $left }回続くと負けになります。
duel-notice = 🔔 { $member } さん、{ $coach }との対戦であなたの番です。
duel-notice-away = 🔔 { $member } さん、{ $coach }との対戦が進んでいます。
duel-hinted = 💡 おすすめは **{ $move }** です。

duel-take-blind = 山札から引く
duel-stop = ストップ（もう出さない）
duel-end-turn = 手番だけ終える
duel-keep-all = 除外しない
duel-shot = { $tokens ->
        [0] シュート
       *[other] シュート+{ $tokens }
    } · { $chance }
duel-pass = { $tokens ->
        [0] パス
       *[other] パス+{ $tokens }
    } · { $chance }
duel-defend = { $tokens ->
        [0] 使わない
       *[other] { $tokens }個使う
    } · { $chance }
duel-roll-again = 振り直す · { $chance }
duel-let-stand = このまま · { $chance }
duel-colour-red = 赤
duel-colour-green = 緑
duel-colour-blue = 青
duel-without-ability = 効果を使わずに出す…
duel-buy-scout = 🪙 スカウトする（{ $count }人）…
duel-more-moves = さらに表示（{ $page }/{ $pages }）
duel-variant = { $card }：{ $only ->
        [0] 効果を使わない
        [1] 効果1だけ使う
       *[2] 効果2だけ使う
    }
duel-hint = ヒント
duel-resign = 投了
duel-resign-question = **この対戦を投了しますか？** 負けとして記録されます。
duel-give-up = 投了する
duel-play-on = 続ける

duel-page-market = スカウト
duel-page-piles = 自分のカード
duel-scouts = **🔭 スカウトカード** 早い者勝ち（✅ はトークンが足りるカード）
duel-motivation = **💪 モチベーションカード** プレイエリアの選手を強化
duel-pile-deck = **自分の山札**（{ $count }枚、順不同）
duel-pile-discard = **自分の捨て札**（{ $count }枚）
duel-pile-their-discard = **相手の捨て札**（{ $count }枚）
duel-pile-removed = **除外されたカード**（{ $count }枚）

## Help for a first-time coach

duel-lesson-take = ゴールの多い方が勝ちです。毎ラウンド最初に1枚もらえ、ずっと使えます。数字が大きいほど強力です。
duel-lesson-play-attacking = あなたの攻撃です。交互にカードを出したあと、🎯の合計でシュートか➡️の合計でパスをして、相手の🛡️と競います。
duel-lesson-play-defending = 相手の攻撃です。交互にカードを出して🛡️を増やしましょう。ストップすると、残りの手札は次のラウンドに持ち越せます。
duel-lesson-play-again = 今のカードの効果で、続けてもう1枚出せます。手番だけ終えれば、このラウンド中にまた出せます。
duel-lesson-scout = トークン（🪙）を払ってスター選手をスカウトできます。すぐに出場し、その後も自分のカードになります。
duel-lesson-motivate = モチベーションカード（🪙）は、プレイエリアの選手をずっと強化します。手番は使いません。
duel-lesson-remove = 弱いカードを除外すると、強いカードを引きやすくなります。
duel-lesson-attack = 両者がダイスの目を足し、同点なら攻撃側の勝ちです。シュートは得点を狙い、パスは次のラウンドも攻撃を続けます。
duel-lesson-defend = トークン1個で+1、そのあと両者がダイスの目を足します。上回ればボールを奪えます。残したトークンはスカウトに使えます。
duel-lesson-reroll = カードの効果でダイスを振り直せます。新しい目が有効になります。
duel-lesson-colour = スペシャルシュートはダイスを使いません。同じ色ならセーブ、違う色ならゴールです。

## The end

duel-goal = ⚽ ゴール！{ $score }
duel-save = 🧤 ナイスセーブ！{ $score }
duel-goal-chance = ゴールの確率 { $chance }
duel-won-played = 🏆 { $team }の**{ $winner }**が{ $loser }に勝利！
duel-won-resigned = 🏆 { $loser }の投了により、{ $team }の**{ $winner }**が勝利。
duel-won-timeout = 🏆 { $loser }の時間切れが続いたため、{ $team }の**{ $winner }**が勝利。
duel-won-both = 🏆 延長戦でも決着がつかず、**{ $winner }**と**{ $loser }**の両チーム優勝！
duel-report = **試合レポート**
duel-more-goals = …ほか{ $count }ゴール
duel-best-card = ⭐ ベストカード：**{ $card }**（{ $team }）
duel-expected-goals = 📊 { $team }：シュート{ $shots }本で{ $goals }得点、ゴール期待値{ $expected }
duel-decimal-point = .
duel-gain = -# { $coach } · { $gain }
duel-rematch = 再戦
duel-rematch-offered = チームを入れ替えた再戦を { $channel } で申し込みました。相手が受けると新しいパネルが届きます。
duel-rematch-is-full = 今回はヒントなし・持ち時間が短い、レーティング対象の本番です。

## Refusals

refusal-duel-yourself = 自分には申し込めません。ひとりで遊ぶには、このボットに申し込んでください。
refusal-duel-other-bot = ほかのボットとは対戦できません。コンピューター戦は、このボットに申し込んでください。
refusal-duel-not-a-member = このサーバーのメンバーにだけ申し込めます。
refusal-duel-level-needs-computer = 強さはコンピューター戦の設定です。相手か強さのどちらかを省略してください。
refusal-duel-takes-no-challenges = { $member }さんは対戦の申し込みをオフにしています。`/対戦` だけで募集すれば、誰でも受けられます。
refusal-duel-own-challenge = これは自分の申し込みなので、返事はできません。取り下げることはできます。
refusal-duel-not-invited = この申し込みはほかの人宛てです。`/対戦` で自分から申し込めます。
refusal-duel-challenger-only = 申し込んだ人だけが操作できます。
refusal-duel-has-begun = その対戦はすでに始まっています。
refusal-duel-not-begun = その対戦は始まっていません。
refusal-duel-challenge-gone = その申し込みはもう終了しています。`/対戦` で新しく申し込めます。
refusal-duel-not-over = 再戦は対戦が終わってから申し込めます。
refusal-duel-no-rematch = そこではもう再戦できません。サーバーで `/対戦` を使ってください。
refusal-duel-opponent-is-gone = 相手がデータを削除したため、再戦はできません。`/対戦` で新しく始められます。
