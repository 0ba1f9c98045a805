"""Reads the files that users write into the model, keeping the file, line and column of each value."""
