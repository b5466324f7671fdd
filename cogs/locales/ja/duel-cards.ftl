duel-card-values = 🎯 シュート **{ $shot }** · ➡️ パス **{ $passing }** · 🛡️ ディフェンス **{ $defence }**
duel-card-price = コスト 🪙 { $tokens }
duel-card-replaces = { $player }と置き換え
duel-card-not-in-first-game = 初戦モードでは使いません。
duel-deck-motivation = モチベーションカード
duel-deck-first-half = 試合カード（前半）
duel-deck-second-half = 試合カード（後半）
duel-deck-scout = スカウトカード
duel-deck-fatigue = 疲労カード：効果はなく、手札の枠を使います
duel-position = { $position ->
        [GK] ゴールキーパー
        [DF] ディフェンダー
        [MF] ミッドフィールダー
        [FW] フォワード
       *[fan] ファン
    }

duel-ability-boost = { $kind ->
        [shot] シュート
        [pass] パス
       *[defence] ディフェンス
    }+{ $count }
duel-ability-tokens = { $kind ->
        [shot] シュート
        [pass] パス
       *[defence] ディフェンス
    }トークン+{ $count }
duel-ability-draw = カードを{ $count }枚引く
duel-ability-play-again = もう1枚プレイする
duel-ability-remove = { $pile ->
        [hand] 手札
       *[discard] 捨て札
    }の自チームのカードか疲労カードを1枚除外する
duel-ability-injury = 相手の手札をランダムに1枚捨てさせる
duel-ability-foul = 相手に警告（イエロー−1、レッド−2）
duel-ability-substitution = 自分のイエローカードを取り除く
duel-ability-special-shot = { $team }の攻撃時：3回に2回決まるスペシャルシュート（使い切り）
duel-ability-advance = 攻撃時：ただちにパス成功（使い切り）
duel-ability-reroll = ダイスを振り直せる
duel-ability-goalkeeper = キーパー（守備時のみ）：抜けてきたシュートの半分を止める
duel-ability-with-partner = { $partners }が出ていれば{ $ability }
duel-ability-when-attacking = 攻撃時、{ $ability }
duel-ability-when-defending = 守備時、{ $ability }
duel-ability-when-behind = 負けているとき、{ $ability }
duel-or = か
duel-consequence-fatigue = 使うと疲労カード{ $count }枚
duel-consequence-leave = 使うとゲームから除外され、アクション値は数えない
