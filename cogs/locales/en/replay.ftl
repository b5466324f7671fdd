replay-open = Replay
