"""PO catalogs: read, merged with a game's texts, applied to it, and sent out as spreadsheets."""
