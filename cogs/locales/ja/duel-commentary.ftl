## A finished round. $variant runs from 0 to 3.

duel-told-goal = { $variant ->
        [0] ⚽ **{ $player }**、ゴールの隅に突き刺した！
        [1] ⚽ **{ $player }**、わずかな隙を突いて決めた！
        [2] ⚽ **{ $player }**のシュート、これは止められない！
       *[3] ⚽ **{ $player }**がネットを揺らした！
    }
duel-told-goal-against-odds = { $variant ->
        [0] ⚽ 何もないところから**{ $player }**が決めた！
        [1] ⚽ 誰も予想しなかった**{ $player }**のゴール！
        [2] ⚽ **{ $player }**、無理な体勢からねじ込んだ！
       *[3] ⚽ **{ $player }**、わずかなチャンスをものにした！
    }
duel-told-goal-by-move = { $variant ->
        [0] ⚽ **{ $card }**、決まった！{ $attackers }の得点！
        [1] ⚽ { $attackers }、見事な**{ $card }**でゴール！
        [2] ⚽ **{ $card }**！{ $defenders }はなすすべなし！
       *[3] ⚽ **{ $card }**が{ $attackers }にゴールをもたらした！
    }
duel-told-blocked = { $variant ->
        [0] 🧱 { $player }のシュートを**{ $defender }**がブロック。{ $defenders }ボール。
        [1] 🧱 { $player }が打った！しかし**{ $defender }**が立ちはだかる。{ $defenders }ボール。
        [2] 🧱 { $player }、**{ $defender }**を抜けない。{ $defenders }ボール。
       *[3] 🧱 **{ $defender }**が体を張って{ $player }を止めた。{ $defenders }ボール。
    }
duel-told-sitter = { $variant ->
        [0] 😱 **{ $player }**、まさかのミス！{ $defenders }ボール。
        [1] 😱 **{ $player }**のシュートはポスト直撃！{ $defenders }ボール。
        [2] 😱 **{ $defender }**がライン上でクリア！{ $defenders }ボール。
       *[3] 😱 決定機で**{ $player }**がふかした！{ $defenders }ボール。
    }
duel-told-corner = { $variant ->
        [0] 🧤 { $player }のシュートを**{ $keeper }**が弾いた。コーナーキックで{ $attackers }の攻撃が続く。
        [1] 🧤 **{ $keeper }**、指先で触った！コーナーキックで{ $attackers }の攻撃が続く。
        [2] 🧤 **{ $keeper }**がパンチングで{ $player }を阻む。コーナーキックで{ $attackers }の攻撃が続く。
       *[3] 🧤 **{ $keeper }**、横っ飛びでセーブ！コーナーキックで{ $attackers }の攻撃が続く。
    }
duel-told-caught = { $variant ->
        [0] 🧤 { $player }のシュートを**{ $keeper }**がキャッチ！{ $defenders }ボール。
        [1] 🧤 **{ $keeper }**、がっちり押さえた。{ $defenders }ボール。
        [2] 🧤 { $player }が抜け出すも**{ $keeper }**が止めた！{ $defenders }ボール。
       *[3] 🧤 **{ $keeper }**、ゴール隅のボールをつかんだ！{ $defenders }ボール。
    }
duel-told-pass-kept = { $variant ->
        [0] ➡️ **{ $player }**の正確なパス。{ $attackers }の攻撃が続く。
        [1] ➡️ **{ $player }**が間を通した。{ $attackers }の攻撃が続く。
        [2] ➡️ **{ $player }**がサイドチェンジ。{ $attackers }の攻撃が続く。
       *[3] ➡️ **{ $player }**、落ち着いてつなぐ。{ $attackers }の攻撃が続く。
    }
duel-told-pass-lost = { $variant ->
        [0] ✂️ { $player }のパスを**{ $defender }**がカット。{ $defenders }ボール。
        [1] ✂️ { $player }の甘いパスを**{ $defender }**が見逃さない。{ $defenders }ボール。
        [2] ✂️ **{ $defender }**、パスを完全に読んでいた。{ $defenders }ボール。
       *[3] ✂️ **{ $defender }**がインターセプト！{ $defenders }ボール。
    }
duel-told-advance = { $variant ->
        [0] ⏩ **{ $card }**！{ $attackers }が押し上げ、攻撃が続く。
       *[1] ⏩ **{ $card }**！{ $defenders }は見ているだけ。{ $attackers }の攻撃が続く。
    }
duel-told-special-goal = { $variant ->
        [0] 🔥 **{ $card }**だーっ！！{ $defenders }の逆を突き、{ $attackers }が決めた！
       *[1] 🔥 **{ $card }**だーっ！！ネットを突き破る{ $attackers }のゴール！
    }
duel-told-special-saved = { $variant ->
        [0] 🔥 **{ $card }**……止めた！読み勝った{ $defenders }のボール。
       *[1] 🔥 **{ $card }**……しかし読まれていた！{ $defenders }ボール。
    }
duel-sums-tokens = トークン{ $count }
duel-sums = { $attack } 対 { $defence }
duel-sums-tie = 同じ合計は攻撃側の勝ち
duel-sums-keeper = キーパー 🎲{ $die }
duel-sums-colours = シュート：{ $shot } · 読み：{ $dive }

## Within a round

duel-between-sentences = {""}
duel-news-kick-off = { $half ->
        [1] 📯 { $team }のキックオフ。
        [3] 📯 同点のため延長戦へ。1ラウンドに出せるのは7枚まで。{ $team }のキックオフ。
       *[other] 📯 ハーフタイム。カードをすべてシャッフルして、{ $team }のキックオフ。
    }
duel-news-additional-time = ⏱️ アディショナルタイム。攻守が交代したらハーフ終了。
duel-news-take = { $team }が**{ $card }**を獲得。
duel-news-take-blind = { $team }が山札から1枚獲得。
duel-news-play = { $team }が**{ $card }**をプレイ。
duel-news-scout = { $team }が**{ $card }**をスカウト！
duel-news-motivate = { $team }が**{ $card }**に強化！
duel-news-stop = { $team }がストップ。
duel-news-injury = 🩹 けがで{ $yours ->
        [1] あなた
       *[0] { $team }
    }の**{ $card }**が捨て札に。
duel-news-booking = { $count ->
        [1] 🟨 イエロー
       *[2] 🟥 レッド
    }カード。{ $yours ->
        [1] あなた
       *[0] { $team }
    }の合計は毎回−{ $count }。
duel-news-substitution = 選手交代で{ $team }のイエローカードが消えた。
duel-news-remove = **{ $card }**をゲームから除外。
duel-news-for-you-take = 最後の**{ $card }**を獲得しました。
duel-news-for-you-play = **{ $card }**を自動で出しました。
duel-news-for-you-remove = **{ $card }**を自動で除外しました。
duel-news-for-you-stop = 出せるカードがありませんでした。
duel-news-for-you-shot = ほかに良い手がなく、自動でシュート。
duel-news-for-you-pass = シュートは望みがなく、自動でパス。
