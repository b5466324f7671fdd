replay-open = リプレイ
