"""The scenario format and its reader."""
