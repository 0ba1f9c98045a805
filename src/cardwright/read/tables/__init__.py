"""Spreadsheets and CSV files: their formats, their columns and their rows of cards."""
