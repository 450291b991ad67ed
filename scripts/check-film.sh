#!/usr/bin/env bash
# Makes a film of the characters in a folder of samples, and has the Khronos validator and three.js check it.
# A second folder keeps the film, and a picture of it from three.js at each moment that is checked.
set -euo pipefail
SWITCHBACK_SAMPLES=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
SWITCHBACK_FILM=$(realpath "${2:-$scratch}")
export SWITCHBACK_SAMPLES SWITCHBACK_FILM
cd "$(dirname "$0")/.."
./test.sh --test cli -- --ignored --nocapture film::samples::
node scripts/validate-gltf.js "$SWITCHBACK_FILM"/*.glb
node scripts/check-film.js "$SWITCHBACK_FILM"
