"""The process: settings, command line, game host, deadlines, store and feeds."""
