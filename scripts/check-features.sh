#!/usr/bin/env bash
# Checks the kit with its features off, as another engine's program has it.
set -euo pipefail
cd "$(dirname "$0")/.."

# Cargo builds a dependency again for each set of features, which is quickest unoptimised.
export CARGO_PROFILE_DEV_OPT_LEVEL=0
lint() {
    cargo clippy --package "switchback-$1" --no-default-features --features "$2" --locked -- -D warnings
}
for features in "" edit files import pieces; do
    lint track "$features"
done
for features in "" mint files pieces rapier; do
    lint sim "$features"
done

tree() {
    cargo tree --no-default-features --edges normal,build --prefix none --locked "$@"
}
beneath=$(tree --package switchback-sim | cut --delimiter ' ' --fields 1,2 | sort --unique | grep --count --invert-match ^switchback-sim)
echo "Crates beneath switchback-sim: $beneath"
((beneath <= 15))

# Without `exact`, no feature may take the SIMD from a host's `glam`.
features=switchback-sim/files,switchback-sim/mint,switchback-sim/scenario
glam=$(tree --package=switchback-{cinema,content,render,sim} --features $features --format '{p} {f}' | grep '^glam ')
if grep scalar-math <<<"$glam"; then
    echo "glam has lost its SIMD" >&2
    exit 1
fi
