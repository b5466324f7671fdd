"""The real `dugout run` process under load, against the loopback Discord. Run it with script/bench."""
