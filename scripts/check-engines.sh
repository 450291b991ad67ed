#!/usr/bin/env bash
# Runs the site's main paths in Firefox and WebKit, once `.ci/run` has built it. Arguments go to `node --test`.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
need_packages firefox-esr webkit2gtk-driver libgl1-mesa-dri libegl1 libgles2 fonts-noto-cjk xvfb xauth
command -v geckodriver >/dev/null || use_from_conda geckodriver geckodriver
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/switchback/target}
SWITCHBACK_HOME=$(mktemp -d)
export SWITCHBACK_HOME
trap 'rm -rf "$SWITCHBACK_HOME"' EXIT
xvfb-run --auto-servernum --server-args "-screen 0 1280x720x24 -noreset" \
    node --test --test-reporter=spec "$@" web/engines/main.test.js
