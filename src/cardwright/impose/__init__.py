"""Places Frames on sheets of paper. It is geometry only."""
