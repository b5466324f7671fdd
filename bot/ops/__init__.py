"""Running the bot: backups, the disk, the log, the invite link and the demo."""
