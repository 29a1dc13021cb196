"""Reading cards from a camera or a photo. It is loaded only when someone asks for it."""
