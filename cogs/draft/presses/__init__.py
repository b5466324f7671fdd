"""What each control does. Ids and values can be forged, so every press checks who made it."""
