"""The preview in a browser: `server` answers the page in `static`, and `backend` does the work."""
