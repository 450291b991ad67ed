#!/usr/bin/env bash
# Checks the last commit as users get it: by `cargo install --git`, as packaged crates, and as a library.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
need_to_test

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/switchback/target}
scratch=$(mktemp -d)
clone=$scratch/switchback-check-$$
trap 'rm -rf "$scratch"' EXIT
export SWITCHBACK_HOME=$scratch/home

# Races and plays from an empty folder.
try_program() {
    cd "$(mktemp -d "$scratch/empty.XXXX")"
    "$1" --version
    "$1" race --track knot --laps 1
    "$1" race --mode sprint --length 500
    for screen in race finale; do
        xvfb-run --auto-servernum "$1" play --screen $screen --size 320x180 --screenshot $screen.png --at 1
        test -s $screen.png
    done
}

git clone --quiet . "$clone"
cd "$clone"
cargo package --workspace --exclude xtask --exclude wasm-hash --exclude 'web-*' --exclude 'release-*' --locked --no-verify --target-dir "$scratch"
# Cargo takes a build of the checkout for a build of the clone, and the other way round.
cargo clean --quiet --release --workspace
cd "$scratch"
cargo install --locked --git "file://$clone" --root from-git switchback
cargo clean --quiet --release --workspace --manifest-path "$clone/Cargo.toml"
# Cargo keeps copies of the clone too.
rm -rf "$clone" "${CARGO_HOME:-$HOME/.cargo}"/git/{db,checkouts}/"$(basename "$clone")"-*
(try_program "$scratch/from-git/bin/switchback")

# The packages stand in for the registry's.
mkdir .cargo
echo "[patch.crates-io]" >.cargo/config.toml
for package in package/*.crate; do
    name=$(basename "${package%-*}")
    mkdir -p "crates/$name"
    tar --extract --touch --file "$package" --directory "crates/$name" --strip-components 1
    [[ $name == switchback ]] || echo "$name.path = 'crates/$name'" >>.cargo/config.toml
done
cargo update --quiet --workspace --manifest-path crates/switchback/Cargo.toml
cargo install --locked --path crates/switchback --root from-packages

cargo new --quiet --vcs none user
cp crates/switchback/Cargo.lock user/
cp crates/switchback-sim/examples/own_driver.rs user/src/main.rs
printf 'switchback-%s = "*"\n' sim track >>user/Cargo.toml
cargo run --quiet --manifest-path user/Cargo.toml
cargo tree --quiet --manifest-path user/Cargo.toml --prefix none >tree.txt
if grep -E '^(wgpu|naga|winit|egui|eframe|cpal|alsa|gilrs|switchback-(render|sound|game))' tree.txt; then
    echo "switchback-sim brings graphics or sound with it" >&2
    exit 1
fi

rm -r crates package
(try_program "$scratch/from-packages/bin/switchback")
echo "All three work."
