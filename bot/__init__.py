"""The process: settings, command line, game engine, deadlines, store and feeds."""
