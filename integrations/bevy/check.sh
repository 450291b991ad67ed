#!/usr/bin/env bash
# Checks the Bevy plugin and the macroquad example.
#   check.sh         everything
#   check.sh lints   formatting, the manual's code, and Clippy on all the code
#   check.sh tests   the tests, which build without Bevy's renderer
set -euo pipefail
cd "$(dirname "$0")"
source ../../scripts/packages.sh
# Few of these builds match the game's, so they have a folder of their own.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/switchback/target}/bevy
macroquad=(--manifest-path ../macroquad/Cargo.toml)

# Fails unless a page's Rust blocks, taken together, are an example.
shows_example() {
    diff --ignore-blank-lines <(awk '/^```/ { inside = /^```rust/; next } inside' "$1") <(tail --lines +2 "examples/$2.rs")
}

lints() {
    cargo fmt --check --package bevy_switchback --package headless-tests
    cargo fmt --check "${macroquad[@]}"
    shows_example README.md race
    shows_example ../../docs/kit.md guide
    cargo clippy --workspace --all-features --all-targets --locked -- -D warnings
    cargo clippy "${macroquad[@]}" --locked -- -D warnings
}

tests() {
    cargo test --package headless-tests --locked -- "$@"
}

# Fails if a program stops, or logs an error, in its first seconds in a window.
runs() {
    local log status=0
    # A server that resets as its last client leaves signals `xvfb-run`, which can then fail as it cleans up.
    local server="-screen 0 1280x720x24 -noreset"
    log=$(BEVY_ASSET_ROOT=$PWD xvfb-run --auto-servernum --server-args "$server" timeout 15 "$1" 2>&1) || status=$?
    if ((status != 124)) || grep --quiet ERROR <<<"$log"; then
        echo "$1 failed: $log" >&2
        return 1
    fi
}

the_rest() {
    for features in "" avian rapier render; do
        cargo clippy --no-default-features --features "$features" --locked -- -D warnings
    done
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --all-features --no-deps --locked
    need_to_test
    need_packages libgl1 libgl1-mesa-dri
    cargo build --workspace --all-features --all-targets --locked
    cargo build "${macroquad[@]}" --locked
    for example in examples/*.rs; do
        runs "$CARGO_TARGET_DIR/debug/examples/$(basename "$example" .rs)"
    done
    runs "$CARGO_TARGET_DIR/debug/switchback-in-macroquad"
}

case ${1:-all} in
    lints) lints ;;
    tests) tests "${@:2}" ;;
    all)
        lints
        tests --include-ignored --nocapture
        the_rest
        echo "All passed."
        ;;
    *)
        echo "Usage: $0 [lints | tests [OPTIONS]]" >&2
        exit 2
        ;;
esac
