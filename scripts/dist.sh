#!/usr/bin/env bash
# Installs what the files of a release need, and builds them. Arguments go to `cargo xtask dist`.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
need_packages "${build_packages[@]}" gcc-mingw-w64-x86-64
rustup target add x86_64-pc-windows-gnu
use_wasm_compiler
use_site_splitter
exec cargo xtask dist "$@"
