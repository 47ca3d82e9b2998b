import os
import platform
import re
import sys
import sysconfig
from pathlib import Path

import pytest

import run


@pytest.mark.parametrize(
    ("system", "machine", "release", "need"),
    [
        ("Linux", "x86_64", "2.34", None),
        ("Linux", "x86_64", "2.31", "a Linux with glibc 2.34 or later. This one has glibc 2.31"),
        ("Linux", "aarch64", "2.36", "a Linux with glibc 2.39 or later. This one has glibc 2.36"),
        ("Linux", "x86_64", "", "a Linux with glibc 2.34 or later. This one has another C library"),
        ("Linux", "riscv64", "2.40", "Windows, macOS or Linux, on x86-64 or ARM64. This is Linux on riscv64"),
        ("Darwin", "arm64", "14.0", None),
        ("Darwin", "x86_64", "10.16", None),
        ("Darwin", "x86_64", "13.6.9", "macOS 14 or later. This is macOS 13.6.9"),
        ("Windows", "ARM64", "win-amd64", None),
        ("Windows", "ARM64", "win-arm64", "the x64 Python on Windows. This one is for ARM"),
    ],
)
def test_a_computer_below_the_minimum_is_told_what_it_lacks(monkeypatch, system, machine, release, need):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(platform, "mac_ver", lambda: (release, (), machine))
    monkeypatch.setattr(platform, "libc_ver", lambda: (release and "glibc", release))
    monkeypatch.setattr(sysconfig, "get_platform", lambda: release)
    assert run.unmet_need() == need


def test_nothing_is_set_up_for_a_32_bit_python(monkeypatch):
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    with pytest.raises(SystemExit, match="Cards needs a 64-bit Python"):
        run.main([])


def test_the_stated_minimum_is_that_of_the_locked_wheels():
    lock = (run.ROOT / "uv.lock").read_text(encoding="utf-8")
    tags = set(re.findall(r"pyside6_essentials-[^\"]*-((?:manylinux|macosx)\w+)\.whl", lock))
    linux = {f"manylinux_{release.replace('.', '_')}_{machine}" for machine, release in run.GLIBC.items()}
    assert tags == {*linux, "macosx_14_0_universal2"}


@pytest.mark.skipif(os.name == "nt", reason="Windows copies a launcher")
def test_the_interpreter_of_the_tools_is_a_link_even_after_a_failed_start(monkeypatch, tmp_path):
    python = Path(tmp_path, ".tools", "bin", "python")
    python.parent.mkdir(parents=True)
    python.write_text("a copy that aborts")
    monkeypatch.setattr(run, "TOOLS", python.parent)
    monkeypatch.setattr(run.venv.EnvBuilder, "_setup_pip", lambda *_: None)
    monkeypatch.setattr(run, "set_up", lambda *_: False)
    with pytest.raises(SystemExit, match="Could not install uv"):
        run.prepare_environment()
    assert python.is_symlink()
