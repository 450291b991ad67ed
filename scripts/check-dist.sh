#!/usr/bin/env bash
# Unpacks each file that `scripts/dist.sh` made, outside the checkout, and runs its main job. An argument names their folder.
set -euo pipefail
packages=$(realpath "${1:-${CARGO_TARGET_DIR:-$(dirname "$0")/../target}/packages}")
cd "$(dirname "$0")/.."
root=$PWD
source scripts/packages.sh
need_packages "${window_packages[@]}" "${test_packages[@]}" curl unzip
command -v wine >/dev/null || need_packages wine wine64
# Rust's programs need `bcryptprimitives.dll`, which Debian 12's Wine 8.0 lacks.
if [[ $(wine --version 2>/dev/null) == wine-[0-8].* ]]; then
    echo "This needs Wine 9 or later on the path, such as Debian 13's." >&2
    exit 1
fi

# Wine keeps the display that it first had, so one serves every step.
[[ -n ${DISPLAY:-} ]] || exec xvfb-run --auto-servernum scripts/check-dist.sh "$packages"

scratch=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$scratch"' EXIT
cd "$scratch"
export SWITCHBACK_HOME=$scratch/home WINEPREFIX=$scratch/wine WINEDEBUG=-all
# Otherwise Wine waits for an answer about installing Mono and Gecko.
export WINEDLLOVERRIDES=mscoree,mshtml=

# Races with no window into a file that is named first, and then takes a screenshot of a race, with the command that follows.
race_and_play() {
    "${@:2}" race --track castle --laps 1 --json >"$1.json"
    "${@:2}" play --track castle --autopilot --size 640x360 --screenshot "$1.png" --at 6
    test -s "$1.png"
}

echo "== Linux"
mkdir linux
tar --extract --file "$packages"/switchback-*[0-9]-linux-*.tar.gz --directory linux --strip-components 1
race_and_play linux linux/switchback

echo "== Windows, under Wine"
unzip -q "$packages"/switchback-*-windows-*.zip -d windows
race_and_play windows wine windows/*/switchback.exe
diff linux.json windows.json

echo "== The server"
mkdir server
tar --extract --file "$packages"/switchback-*-server-*.tar.gz --directory server --strip-components 1
exec 3< <(exec server/switchback serve --listen 127.0.0.1:0)
server=$!
read -r -u 3 line
curl --fail --silent --show-error "${line##* }/" | cmp - server/dist/index.html
curl --fail --silent --show-error "${line##* }/metrics" >metrics
grep switchback_rooms metrics

echo "== The site"
unzip -q "$packages"/switchback-*-site.zip -d dist
node --test --test-name-pattern='two taps start a race' "$root/web/tests/play.test.js" | grep '^# pass 1$'

echo "All four work."
