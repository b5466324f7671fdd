"""How a cup is run around its rules: the lobby, Ready, its duels, penalties and the organiser's tools."""
