#!/usr/bin/env bash
# Installs what the tests need, and runs them. Arguments go to `cargo test`.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/packages.sh
need_to_test
exec cargo test --workspace --locked "$@"
