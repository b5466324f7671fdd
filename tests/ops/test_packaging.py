import configparser
import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import click
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.cli.exits import SetupError

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
RUN = PROJECT["project"]["dependencies"]
DEMO = RUN + PROJECT["project"]["optional-dependencies"]["demo"]
DEV = DEMO + PROJECT["dependency-groups"]["dev"]
LOCKS = {"requirements.txt": RUN, "requirements-demo.txt": DEMO, "requirements-dev.txt": DEV}


def pins(lock: str) -> dict[str, str]:
    return dict(re.findall(r"(?m)^([\w.-]+)==(\S+)", (ROOT / lock).read_text()))


@pytest.mark.parametrize("lock", LOCKS)
def test_the_locks_match_pyproject(lock):
    pinned = pins(lock)
    for requirement in map(Requirement, LOCKS[lock]):
        version = pinned.get(canonicalize_name(requirement.name))
        assert version and version in requirement.specifier, f"Run script/lock for {requirement}"
    assert pinned.items() <= pins("requirements-dev.txt").items()


@pytest.mark.parametrize("lock", LOCKS)
def test_a_lock_holds_hashed_pins_and_no_address(lock):
    for entry in (ROOT / lock).read_text().replace("\\\n", "").splitlines():
        assert re.fullmatch(r"[\w.-]+==[^/]+ --hash=sha256:\w{64}", entry), entry


def test_a_wheel_holds_the_packs_catalogues_and_migrations(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        held = set(wheel.namelist())
    for pattern in ("rules/**/*.toml", "cogs/**/*.ftl", "bot/**/*.sql"):
        wanted = {path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}
        assert wanted, pattern
        assert wanted <= held


def test_a_crash_loop_under_systemd_stays_below_discords_thousand_logins_a_day():
    unit = configparser.ConfigParser(strict=False, interpolation=None)
    unit.read(ROOT / "deploy" / "dugout.service")
    assert 24 * 3600 / unit.getint("Service", "RestartSec") < 1000
    assert unit.getint("Service", "RestartPreventExitStatus") == SetupError.exit_code


@pytest.mark.parametrize("command", [["-m", "bot.cli"], ["deploy/start.py"]])
def test_a_clone_tells_its_version_and_help_with_nothing_but_click(command, tmp_path):
    """So it needs no installed metadata, and `--help` imports no command."""
    (tmp_path / "click").symlink_to(Path(click.__file__).parent)

    def dugout(option):
        run = [sys.executable, "-S", *command, option]
        return subprocess.check_output(run, cwd=ROOT, env={"PYTHONPATH": str(tmp_path)}, text=True)

    version = PROJECT["project"]["version"]
    assert dugout("--version") == f"dugout, version {version}\n"
    assert f"## {version}" in (ROOT / "CHANGELOG.md").read_text()
    assert "health" in dugout("--help")


def test_the_panels_file_says_when_the_requirements_are_not_installed():
    run = subprocess.run([sys.executable, "-S", ROOT / "deploy" / "start.py"], env={}, capture_output=True)
    assert run.returncode == 1
    assert run.stderr.startswith(b"No module named 'click'. Install requirements.txt")
