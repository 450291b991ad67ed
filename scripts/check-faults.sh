#!/usr/bin/env bash
# Checks that each input in a folder of faults gives the right value that the folder's README lists.
set -euo pipefail
SWITCHBACK_FAULTS=$(realpath "$1")
export SWITCHBACK_FAULTS
exec "$(dirname "$0")/../test.sh" --test cli -- --ignored --nocapture faults::
