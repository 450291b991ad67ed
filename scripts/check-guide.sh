#!/usr/bin/env bash
# Follows the guide in docs/kit.md as a user would: in a new project, with the last commit by its git address.
# It passes when a rival has finished the race in a window.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
need_to_test

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/switchback/target}/guide
# Debug information would only make the build slower and larger.
export CARGO_PROFILE_DEV_DEBUG=false
guide=$PWD/docs/kit.md
scratch=$(mktemp -d)
clone=$scratch/switchback-guide-$$
trap 'rm -rf "$scratch" "${CARGO_HOME:-$HOME/.cargo}"/git/{db,checkouts}/"$(basename "$clone")"-*' EXIT
git clone --quiet . "$clone"

# The guide's code blocks in one language.
blocks() {
    awk -v fence="\`\`\`$1" '/^## In another engine/ { exit } /^```/ { inside = $0 == fence; next } inside' "$guide"
}

cd "$scratch"
URL=file://$clone bash -euo pipefail <(blocks sh)
cd racer
blocks rust >src/main.rs
cargo build

# A software driver draws few frames, and fewer still in a large window.
race() {
    "$CARGO_TARGET_DIR/debug/racer" >race.log 2>&1 &
    local game=$! status=1
    timeout 60 xdotool search --sync --onlyvisible --name racer windowsize 160 90
    for _ in {1..600}; do
        grep "finished in" race.log && status=0 && break
        kill -0 $game || break
        sleep 1
    done
    kill $game || true
    ((status == 0)) || cat race.log
    return $status
}
xvfb-run --auto-servernum --server-args "-screen 0 1280x720x24 -noreset" bash -c "$(declare -f race); race"
