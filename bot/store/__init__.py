"""SQLite. Queries are plain functions of a connection; `Database` runs each as one transaction."""
