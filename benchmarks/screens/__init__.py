"""How tall screens are on a phone, measured in Chromium."""
