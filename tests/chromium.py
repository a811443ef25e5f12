"""Finds a Chromium for the browser tests. Run as a script, it installs one if it can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ADVICE = (
    "No Chromium was found. Get one with `.venv/bin/playwright install --with-deps chromium` "
    "or your package manager, or set CHROMIUM to its path."
)

NO_OTHER_HOSTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# The shell comes first, since the others spend two seconds on a window for each visitor.
NAMES = "chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"


def find():
    for name in os.environ.get("CHROMIUM", ""), *NAMES:
        if path := shutil.which(name):
            return path
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def install():
    attempts = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        apt = "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qqy"
        attempts[:0] = [["sh", "-c", f"{apt} {name}"] for name in NAMES[:2]]
    for command in attempts:
        if find():
            return
        print("Getting Chromium:", " ".join(command), flush=True)
        subprocess.run(command, check=False)


if __name__ == "__main__":
    install()
    if not find():
        print(ADVICE)
        sys.exit(1 if os.environ.get("CI") else 0)
