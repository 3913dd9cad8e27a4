"""What the Mac bundle tells the system about itself."""

from tools.package import about
from tools.package.contents import languages


def info_plist() -> dict[str, object]:
    save_type, notation_type = f"{about.APP_ID}.save", f"{about.APP_ID}.egn"
    return {
        "CFBundleVersion": about.VERSION,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": about.OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": about.COPYRIGHT,
        # From macOS 15 the system shows this when it asks whether to allow the local network.
        "NSLocalNetworkUsageDescription": (
            "Card Table uses your network only when you invite guests to play on their own phones."
        ),
        # Without these, the system's own menus and file dialogs are always in English.
        "CFBundleAllowMixedLocalizations": True,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": languages(),
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Card Table game",
                "CFBundleTypeIconFile": "cardtable.icns",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [save_type],
            },
            {
                "CFBundleTypeName": "Euchre game",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Alternate",
                "LSItemContentTypes": [notation_type],
            },
        ],
        "UTImportedTypeDeclarations": [
            {
                "UTTypeIdentifier": notation_type,
                "UTTypeDescription": "Euchre game",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {"public.filename-extension": ["egn"]},
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": save_type,
                "UTTypeDescription": "Card Table game",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeIconFile": "cardtable.icns",
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["cardtable"],
                    "public.mime-type": [about.MIME_TYPE],
                },
            }
        ],
    }
