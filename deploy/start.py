#!/usr/bin/env python3
"""Starts Dugout from a clone that has only requirements.txt installed, as on a bot panel.

With arguments it is the `dugout` command: python deploy/start.py doctor
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (a panel may start it on any Python)
        sys.exit("Dugout needs Python 3.11 or newer. Choose one in the panel's start-up settings.")
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    try:
        from bot.cli import main

        main(sys.argv[1:] or ["run"], prog_name="dugout")
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. Install requirements.txt: on a panel, name it in the start-up settings.")
