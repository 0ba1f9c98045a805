"""What every job shares: finding a game, loading it, checking it and choosing its cards."""
