"""The version that Windows shows in a program's properties."""

from PyInstaller.utils.win32 import versioninfo as info

from cribtutor import __version__

_US_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_resource() -> object:
    numbers = (*map(int, __version__.split(".")[:3]), 0)
    strings = [
        info.StringStruct("ProductName", "Cribtutor"),
        info.StringStruct("FileDescription", "Cribtutor"),
        info.StringStruct("ProductVersion", __version__),
        info.StringStruct("FileVersion", __version__),
    ]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )
