#!/usr/bin/env bash
# Builds the site if need be, and serves it with its rooms to your network, or at the address that is given.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/packages.sh
need_packages build-essential
use_wasm_compiler
exec cargo xtask web --serve "${1:-0.0.0.0:8080}"
