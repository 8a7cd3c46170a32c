#!/bin/sh
# Installs the browser that the preview's tests drive, if it is missing.
set -eu

# PDFium types Greek and Cyrillic into a form in the computer's Arial, for which Liberation stands in.
has_arial() {
    ! command -v dpkg >/dev/null || dpkg -s fonts-liberation >/dev/null 2>&1
}

if command -v chromedriver >/dev/null && has_arial; then
    exit 0
elif command -v apt-get >/dev/null; then
    echo "Installing Chromium and its driver, which test the preview."
    [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
    $sudo apt-get update -qq
    $sudo apt-get install -y -qq --no-install-recommends chromium chromium-driver fonts-liberation
else
    echo "Install Chromium and chromedriver with your package manager, then try again." >&2
    exit 2
fi
