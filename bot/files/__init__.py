"""Reading the files that people type."""
