"""Reading a game's files without leaving its folder, and writing files without losing anyone's work."""
