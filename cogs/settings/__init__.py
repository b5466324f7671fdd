"""What servers and members choose: /settings, /preferences and /forget-me."""
