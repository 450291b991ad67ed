#!/usr/bin/env bash
# Feeds damaged files to each reader for some seconds (600 unless given), and fails on a panic or a
# hang. A second argument picks readers by name. The file that failed is kept, and its path printed.
set -euo pipefail
MUTATE_SECONDS=${1:-600} exec "$(dirname "$0")/../test.sh" --test cli -- --nocapture "mutation::${2:-}"
