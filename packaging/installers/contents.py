"""What goes into the frozen game, where PyInstaller would find too little or too much."""

import re
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from cardsapp.system.catalogues import languages
from installers.product import ROOT

FONT_PACKAGES = ["fontpkg_alegreya_sans", "fontpkg_cinzel"]
# Their compiled parts import each other, and a runtime library whose name changes with each release.
_COMPILED_BY_MYPYC = ["chardet"]
QT_MODULES = {"Core", "Gui", "Widgets", "Svg", "Test"}
# Optional imports of what we import. Without OpenSSL, hashlib uses Python's own code.
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "_uuid", "bz2", "_bz2", "lzma", "_lzma", "readline", "curses", "tkinter"),
    *("pydoc", "unittest", "setuptools", "numpy", "PIL", "PySide6.QtNetwork"),
]

_QT_LIBRARIES = QT_MODULES | {"DBus", "OpenGL", "WaylandClient", "XcbQpa"}
_QT_PLUGINS = {
    *("qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"),
    *("xdg-shell", "adwaita", "bradient", "qt-plugin-wayland-egl"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),  # accents and input methods
    *("qsvg", "qsvgicon"),  # the style sheet's pictures
}
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z]\w+)")
# The mixer has WAV and Ogg Vorbis built in, so it needs none of the codec libraries beside it.
_SDL_LIBRARY = re.compile(r"(lib)?SDL2(_mixer)?[-.]")
# On macOS those codecs lie inside the mixer's own folder. It links to them weakly, and loads without them.
_NESTED_CODEC = re.compile(r"SDL2_mixer\.framework/(.*/)?Frameworks\b")
# Windows 10 has its C runtime built in, and the game does not use OpenGL.
_NEEDLESS_ON_WINDOWS = re.compile(r"api-ms-win-.*|ucrtbase\.dll|opengl32sw\.dll")


def hidden_imports() -> list[str]:
    """Subcommands, SDL and the fonts are imported by name, which PyInstaller cannot follow."""
    sources = (source.relative_to(ROOT) for source in (ROOT / "cardsapp").rglob("*.py"))
    ours = sorted(
        ".".join(source.with_suffix("").parts) for source in sources if not source.stem.startswith("__")
    )
    return [*ours, "sdl2", "sdl2.sdlmixer", "sdl2dll", *FONT_PACKAGES, *_modules_of(_COMPILED_BY_MYPYC)]


def _modules_of(distributions: list[str]) -> list[str]:
    paths = (path for name in distributions for path in files(name) or ())
    code = (path for path in paths if path.suffix in (".py", ".so", ".pyd") and "__main__" not in path.name)
    return sorted(
        {".".join((*path.parts[:-1], path.name.split(".")[0])).removesuffix(".__init__") for path in code}
    )


def sdl_libraries() -> list[tuple[str, str]]:
    """SDL's files, each with the folder that it goes to. On macOS a library is itself a folder."""
    package = find_spec("sdl2dll")
    assert package and package.origin
    folder = Path(package.origin).with_name("dll")
    libraries = [library for library in folder.iterdir() if _SDL_LIBRARY.match(library.name)]
    return [(str(path), f"sdl2dll/dll/{path.name if path.is_dir() else ''}") for path in libraries]


def is_shipped(destination: str, source: str) -> bool:
    path = PurePosixPath(destination.replace("\\", "/"))
    # Under Wine the system folder holds Wine's libraries and our stand-ins, which would break a real Windows.
    if "\\windows\\system32\\" in source.lower() or _NEEDLESS_ON_WINDOWS.fullmatch(path.name.lower()):
        return False
    if _NESTED_CODEC.search(destination) or _NESTED_CODEC.search(source):
        return False
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return path.name in [f"qtbase_{language}.qm" for language in languages()]
    return all(match[1] in _QT_LIBRARIES for part in path.parts if (match := _QT_LIBRARY.match(part)))
