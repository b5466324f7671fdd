meant-question = もしかして…？
meant-switched-off = { $league }（このサーバーの設定ではオフ）
meant-otherwise = 違う場合は、あなたが審判になって **{ $home } – { $away }** を始められます。
meant-referee = 自分で審判をする
meant-opened = ✅ ロビーを開きました。
