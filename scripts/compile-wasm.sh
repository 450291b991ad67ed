#!/usr/bin/env bash
# Lints and compiles all that runs as WebAssembly: the site's two modules, and the race with the pinned hash.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
use_wasm_compiler
site=(--package web-game --package web-sound --profile web --target wasm32-unknown-unknown --locked)
cargo clippy "${site[@]}" -- -D warnings
# Naming the site's packages too keeps their features, and so `cargo xtask web` finds them built.
cargo build --package wasm-hash "${site[@]}"
