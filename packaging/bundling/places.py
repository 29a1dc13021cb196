"""Where the build reads and writes."""

from pathlib import Path

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
DIST = ROOT / "dist"
BUILD = ROOT / "build" / "bundle"
ICON = ROOT / "resources" / "icon.svg"
ICONS = BUILD / "icons"
NOTICES = BUILD / "THIRD-PARTY-NOTICES.txt"

# AppStream and macOS want a domain in reverse, and the project has none.
APP_ID = "invalid.cribtutor.Cribtutor"
