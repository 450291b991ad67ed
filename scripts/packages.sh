# shellcheck shell=bash
# Sourced by the other scripts: makes sure that system packages are there.

build_packages=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
# What a window loads as it opens, and a Vulkan driver that works with or without a GPU.
window_packages=(libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 mesa-vulkan-drivers)
test_packages=(xvfb xauth xdotool procps)

# Installs whichever of the named Debian packages are missing. Elsewhere, names them.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        if [[ $(uname) == Linux ]]; then
            echo "If this fails, install your system's equivalents of: $*" >&2
        fi
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_to_play() {
    need_packages "${build_packages[@]}" "${window_packages[@]}"
}

need_to_test() {
    need_packages "${build_packages[@]}" "${window_packages[@]}" "${test_packages[@]}"
}

# Puts a program on the path, from the package of conda-forge's that is named second.
use_from_conda() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/switchback/${2%=*}
    PATH=$prefix/bin:$PATH
    if command -v micromamba >/dev/null; then
        [[ -x $prefix/bin/$1 ]] || micromamba create -y -q -p "$prefix" -c conda-forge "$2"
    elif ! command -v "$1" >/dev/null; then
        echo "$1 is missing. Install $2, or micromamba, with which this script installs it." >&2
        return 1
    fi
}

# What splits the site's program, which halves the download before the first race. Debian's Binaryen is too old.
use_site_splitter() {
    need_packages chromium
    command -v npm >/dev/null || need_packages nodejs npm
    npm ci --no-audit --no-fund
    use_from_conda wasm-split binaryen=121
}

# Puts a compiler that has the WebAssembly target on the path: rustup's, or else conda-forge's.
use_wasm_compiler() {
    local cache=${XDG_CACHE_HOME:-$HOME/.cache}/switchback
    [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]] && return
    rustup target add wasm32-unknown-unknown && return
    [[ -x $cache/rust/bin/cargo ]] || micromamba create -y -q -p "$cache/rust" -c conda-forge \
        rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
    PATH=$cache/rust/bin:$PATH
}
