#!/usr/bin/env bash
# Writes every kind of glTF that the program can, and has the Khronos validator check them all.
# Takes the program, and perhaps a folder of real models to bake too.
set -euo pipefail
shopt -s globstar nullglob
program=$(realpath "$1")
samples=${2:+$(realpath "$2")}
cd "$(dirname "$0")/.."
assets=crates/content/assets
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT

{
    for track in meadow eight ridge loop; do
        "$program" track export "$track" --out "$out/track-$track.glb"
        "$program" animate "$track" --out "$out/drive-$track.glb"
    done
    "$program" animate finale --car flea --road --out "$out/finale.glb"
    "$program" generate --seed 1 --count 40 --out "$out/road.glb"
    "$program" piece add $assets/pieces/corner.glb --to "$out/set"
    "$program" bake $assets/crowd/*.glb --max-joints 100 --out "$out/crowd.glb"
    "$program" bake $assets/{set,models}/*.glb --out "$out/still.glb"
    "$program" bake "$out"/{finale,still,crowd}.glb --max-size 512 --out "$out/mixed.glb"
    if [[ -n $samples ]]; then
        count=0
        for model in "$samples"/**/*.{glb,gltf,obj}; do
            "$program" bake "$model" --lossy --out "$out/sample-$((count += 1)).glb" 2>&1
        done
        "$program" bake "$samples"/characters/*/*.gl{b,tf} --out "$out/characters.glb" 2>&1
    fi
} >/dev/null
node scripts/validate-gltf.js "$out"/**/*.glb $assets/**/*.glb
