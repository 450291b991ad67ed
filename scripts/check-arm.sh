#!/usr/bin/env bash
# Runs the pinned races as a program for 64-bit ARM, under QEMU, since phones and servers meet in one race.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
need_packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
rustup target add aarch64-unknown-linux-gnu
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
cargo test --locked --package switchback-sim --test sim --target aarch64-unknown-linux-gnu determinism::the_pinned
