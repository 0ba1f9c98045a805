"""One module or folder for each command. `cardwright` re-exports the public functions."""
