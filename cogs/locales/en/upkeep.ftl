upkeep-trouble = { $topic ->
    [backup] **Today's backup failed.** Games go on, and I try again every hour.
    [disk] **The disk is filling up.** Once it is full, no move can be saved.
    [feed] **The match feed is blocked.** Hosts can still referee matches themselves.
   *[other] **Something needs a look.**
}
upkeep-why = `dugout doctor` says more. You get this because `DUGOUT_ALERT_OWNER` is on.
