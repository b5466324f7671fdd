replay-open = Herhaling
