"""Boards: one module for each kind."""
