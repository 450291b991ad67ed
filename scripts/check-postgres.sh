#!/usr/bin/env bash
# Installs PostgreSQL, and runs the server's tests on it. Each test starts a database server of its own, on loopback.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
need_packages postgresql
exec ./test.sh --test online -- --ignored postgres
