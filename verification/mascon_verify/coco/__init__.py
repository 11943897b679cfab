"""Exchange with CocoAlma: its label files, the files that it checks, and its verdict."""
