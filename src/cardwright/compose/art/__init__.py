"""A game's art: pictures, icons and QR codes, as drawings that a layout can place."""
