#!/usr/bin/env bash
# Installs what the game needs, builds it and runs it. Arguments go to `switchback`.
set -euo pipefail
root=$(dirname "$0")
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
need_to_play
exec cargo run --profile play --locked --manifest-path "$root/Cargo.toml" -- "$@"
