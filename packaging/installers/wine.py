"""A Windows Python under Wine, in build/wine, with which Linux builds and tries the Windows installer."""

import hashlib
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from installers.product import BUILD, ROOT
from installers.system import PackagingError, Word, all_or_nothing, emptied, require_packages, run, step, uv

_PYTHON_VERSION = "3.12"
_HOME = BUILD / "wine"
_PYTHON = _HOME / "python"
_ICU = _HOME / "icu"
_PREFIX = _HOME / "prefix"
DRIVE = _PREFIX / "drive_c"

_ENVIRONMENT: dict[str, Word] = {
    "WINEPREFIX": _PREFIX,
    "WINEDEBUG": "-all",
    # No offer to download Mono or Gecko, no debugger waiting after a crash, no entries in the user's menu.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;mscms,icuuc=n",
    "LC_ALL": "C.UTF-8",
}
_COLOUR_FUNCTIONS = (
    "GetColorProfileFromHandle",
    "CloseColorProfile",
    "WcsCreateIccProfile",
    "OpenColorProfileW",
)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def wine(*command: Word, env: Mapping[str, Word] | None = None, timeout: float | None = None) -> str:
    return run("wine", *command, env={**_ENVIRONMENT, **(env or {})}, timeout=timeout)


def python(*arguments: Word) -> str:
    paths = {
        "WINEPATH": windows_path(_PYTHON / "Library" / "bin"),
        "PYTHONPATH": f"{windows_path(ROOT)};{windows_path(_site_packages())}",
    }
    return wine(_PYTHON / "python.exe", *arguments, env=paths)


def wait_for_all() -> None:
    """Waits until every program in this prefix has ended."""
    run("wineserver", "--wait", env=_ENVIRONMENT, timeout=120)


def prepare() -> None:
    require_packages("wine", "wine64", "binutils")
    if not _PYTHON.exists():
        with all_or_nothing(_PYTHON) as folder:
            _fetch(f"python={_PYTHON_VERSION}", folder)
            (folder / "DLLs" / "_wmi.pyd").unlink()  # crashes under Wine; `platform` does without it
    if not _ICU.exists():
        with all_or_nothing(_ICU) as folder:
            _fetch("icu", folder)
    if not (site := _site_packages()).exists():
        with all_or_nothing(site) as folder:
            _install_wheels(folder)
    if not _PREFIX.exists():
        step("Creating the Wine prefix")
        with all_or_nothing(_PREFIX) as folder:
            fresh: dict[str, Word] = {**_ENVIRONMENT, "WINEPREFIX": folder}
            run("wine", "winecfg", "-v", "win10", env=fresh)
            run("wineserver", "--wait", env=fresh)
    _add_missing_system_libraries()


def _site_packages() -> Path:
    """The packages' folder is named after the lock file, so that another set of versions gets a folder of its
    own.
    """
    return _HOME / f"packages-{hashlib.sha256((ROOT / 'uv.lock').read_bytes()).hexdigest()[:12]}"


def _fetch(package: str, folder: Path) -> None:
    if not shutil.which("micromamba"):
        raise PackagingError("micromamba is missing. It fetches Python for Windows: put it on the PATH.")
    step(f"Fetching {package} for Windows")
    folder.rmdir()  # micromamba wants to create it
    options = ["--yes", "--platform=win-64", "--override-channels", "--channel=conda-forge"]
    run("micromamba", "create", *options, f"--root-prefix={_HOME / 'mamba'}", f"--prefix={folder}", package)


def _install_wheels(folder: Path) -> None:
    step("Fetching the locked packages for Windows")
    requirements = _HOME / "requirements.txt"
    selection = ["--frozen", "--no-default-groups", "--group=package", "--no-emit-project"]
    requirements.write_text(run(uv(), "export", *selection, cwd=ROOT), encoding="utf-8")
    target = ["--python-platform=windows", f"--python-version={_PYTHON_VERSION}", f"--target={folder}"]
    run(uv(), "pip", "install", *target, "--requirements", requirements, cwd=ROOT)


def _add_missing_system_libraries() -> None:
    """Qt and calamine need libraries that Windows has and Wine 8 lacks. These stand-ins are never shipped."""
    system = DRIVE / "windows" / "system32"
    icu = next((_ICU / "Library" / "bin").glob("icuuc[0-9]*.dll"))
    version = icu.stem.removeprefix("icuuc")
    for library in (icu, icu.with_name(f"icudt{version}.dll")):
        shutil.copyfile(library, system / library.name)
    imports = run("objdump", "--private-headers", _site_packages() / "PySide6" / "Qt6Core.dll")
    converters = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    _link(system / "icuuc.dll", [f"{name} = {icu.stem}.{name}_{version}" for name in converters])
    _link(system / "mscms.dll", [f"{name} = nothing" for name in _COLOUR_FUNCTIONS])
    _link(system / "bcryptprimitives.dll", ["ProcessPrng = advapi32.SystemFunction036"])  # random bytes


def _link(library: Path, exports: list[str]) -> None:
    """Builds a library in which each export is forwarded to another library, or is `nothing`, a function that
    returns 0.
    """
    work = emptied(_HOME / "stand-in")
    (work / "exports.def").write_text("\n".join([f"LIBRARY {library.name}", "EXPORTS", *exports, ""]))
    (work / "code.s").write_text(".text\n.globl nothing\nnothing:\nxor %eax, %eax\nret\n")
    run("as", "code.s", "-o", "code.o", cwd=work)
    run("objcopy", "--output-target=pe-x86-64", "code.o", "code.obj", cwd=work)
    run("ld", "-m", "i386pep", "--shared", "--entry=0", "code.obj", "exports.def", "-o", library, cwd=work)
