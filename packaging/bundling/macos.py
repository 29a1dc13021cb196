"""What the Finder and the system are told about the app."""

from bundling.places import APP_ID

_RECORD = f"{APP_ID}.record"


def _opens(name: str, rank: str, *types: str) -> dict[str, object]:
    return {
        "CFBundleTypeName": name,
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": rank,
        "LSItemContentTypes": list(types),
    }


INFO_PLIST = {
    "LSApplicationCategoryType": "public.app-category.card-games",
    # The oldest that the pinned Qt supports.
    "LSMinimumSystemVersion": "14.0",
    "NSCameraUsageDescription": "Cribtutor reads the cards you show it. It keeps no picture.",
    "CFBundleDocumentTypes": [
        _opens("Cribbage game record", "Owner", _RECORD),
        # Under Open With, or dropped on the Dock, but never by a double click.
        _opens("Lesson, photo or backup", "Alternate", "public.data"),
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _RECORD,
            "UTTypeDescription": "Cribbage game record",
            "UTTypeConformsTo": ["public.plain-text"],
            "UTTypeTagSpecification": {"public.filename-extension": ["crib"]},
        }
    ],
}
