worker: python -m bot.cli run
