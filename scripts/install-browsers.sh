#!/bin/sh
# Installs the browsers that the preview's tests drive, if they are missing.
set -eu

has() { command -v "$1" >/dev/null; }
has_firefox() { has firefox-esr || has firefox; }

# PDFium types Greek and Cyrillic into a form in the computer's Arial, for which Liberation stands in.
has_arial() {
    ! has dpkg || dpkg -s fonts-liberation >/dev/null 2>&1
}

if has chromedriver && has_firefox && has_arial; then
    exit 0
elif has apt-get; then
    echo "Installing Chromium, its driver and Firefox, which test the preview."
    [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
    has_firefox && firefox= || firefox=firefox-esr
    $sudo apt-get update -qq
    $sudo apt-get install -y -qq --no-install-recommends chromium chromium-driver fonts-liberation $firefox
else
    echo "Install Chromium, chromedriver and Firefox with your package manager, then try again." >&2
    exit 2
fi
