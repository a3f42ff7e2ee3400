"""Keep a private environment under .envs/ up to date, and run a command in it.

    python script/environment.py NAME EXTRAS COMMAND [ARGS...]

EXTRAS is comma-separated, and may be empty. Nothing is installed while nothing has changed.
"""

import fcntl
import hashlib
import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KERNEL = ROOT / "src/wordchains/search/kernel"


def fingerprint(*files: Path) -> str:
    digest = hashlib.sha256(f"{ROOT} {sys.version}".encode())
    for file in files:
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()


def kernel_state() -> str:
    sources = sorted([*KERNEL.glob("*.py"), *KERNEL.glob("*.pxd")])
    built = sorted(file.name for file in KERNEL.glob("*.so"))
    mode = os.environ.get("WORDCHAINS_BUILD") == "checked"
    return f"{fingerprint(ROOT / 'pyproject.toml', ROOT / 'setup.py', *sources)} {built} {mode}"


def requirements(extra: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    found = []
    for item in project["optional-dependencies"][extra] if extra else project["dependencies"]:
        if item.startswith("wordchains["):
            found += [more for name in item[11:-1].split(",") for more in requirements(name)]
        else:
            found.append(item)
    return found


def run(doing: str, *command: str | Path, lazily: bool = False) -> None:
    """Standard input and output belong to the user's command, so setting up touches neither.

    `lazily` leaves bytecode to be made on import, in pip's own build environment too. Most of the
    modules that a first answer waits for are never imported.
    """
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    print(f"{doing}...", file=sys.stderr)
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=env | {"PIP_COMPILE": "0"} if lazily else env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode:
        sys.exit(f"{done.stdout.decode(errors='replace')}\n{doing} failed.")


def recorded(stamp: Path) -> str | None:
    return stamp.read_text() if stamp.exists() else None


def prepare(home: Path, extras: list[str]) -> None:
    python = home / "bin/python"
    install = (python, "-m", "pip", "install", "--constraint", "constraints.txt")
    if recorded(stamp := home / "python.stamp") != fingerprint() or not python.exists():
        run("Making a private environment", sys.executable, "-m", "venv", "--clear", home)
        stamp.write_text(fingerprint())

    pins = fingerprint(ROOT / "pyproject.toml", ROOT / "constraints.txt")
    for extra in "", *extras:
        if recorded(stamp := home / f"needs-{extra}.stamp") != pins:
            doing = f"Installing the {extra or 'run-time'} dependencies"
            run(doing, *install, *requirements(extra), lazily=not extra)
            stamp.write_text(pins)

    if recorded(stamp := home / "kernel.stamp") != kernel_state():
        for stale in KERNEL.glob("*.so"):  # If compiling fails, an old build must not run.
            stale.unlink()
        doing = "Building the kernel, which can take half a minute"
        run(doing, *install, "--no-deps", "--editable", ".", lazily=True)
        every_start = [ROOT / "src", *home.glob("lib/*/site-packages/click")]
        subprocess.run([python, "-m", "compileall", "-q", *every_start], stdout=sys.stderr)
        stamp.write_text(kernel_state())


def main(name: str, extras: str, command: str, *args: str) -> None:
    home = ROOT / ".envs" / name
    home.parent.mkdir(exist_ok=True)
    with open(home.parent / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Both ends of a pipe may be setting up.
        prepare(home, list(filter(None, extras.split(","))))
    os.environ["PATH"] = f"{home / 'bin'}{os.pathsep}{os.environ.get('PATH', '')}"
    os.execvp(command, [command, *args])


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
