"""Edits YAML files in place: the value changes, and every other byte stays."""
