"""The operator's jobs: backups, checks and copies."""
