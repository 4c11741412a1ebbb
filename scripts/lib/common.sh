# shellcheck shell=bash disable=SC2034
# What the scripts share. It leaves the checkout's path in $root.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/backstep
sheets=${BACKSTEP_CALCIUMTRICE_DIR:-$root/assets/calciumtrice}

say() { printf '%s: %s\n' "$(basename "$0")" "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

hash_of() {
  if has sha256sum; then sha256sum; else shasum -a 256; fi <"$1" | cut -d ' ' -f 1
}

# download ADDRESS FILE SHA256
download() {
  if [ -f "$2" ] && [ "$(hash_of "$2")" = "$3" ]; then
    return 0
  fi
  has curl || install_packages curl curl
  mkdir -p "$(dirname "$2")"
  if ! curl --fail --silent --show-error --location --connect-timeout 15 --max-time 300 \
    --output "$2.part" "$1"; then
    rm -f "$2.part"
    fail "could not download $(basename "$2")"
  elif [ "$(hash_of "$2.part")" != "$3" ]; then
    rm -f "$2.part"
    fail "the download of $(basename "$2") has the wrong SHA-256, so it was thrown away"
  fi
  mv "$2.part" "$2"
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    fail "there is no sudo here; run this as root, then try again: $*"
  fi
}

apt_install() {
  local package missing=""
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  say "installing$missing"
  as_root apt-get update -qq || say "could not refresh the package lists; trying with the old ones"
  # shellcheck disable=SC2086 # one word for each package
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

brew_install() {
  local package
  for package in "$@"; do
    brew list --versions "$package" >/dev/null || brew install "$package"
  done
}

# install_packages "APT NAMES" "HOMEBREW NAMES". Elsewhere it does nothing, and `configure` lists
# the packages if one turns out to be missing.
install_packages() {
  # shellcheck disable=SC2086 # one word for each package
  if has apt-get && has dpkg-query; then
    apt_install $1
  elif has brew; then
    brew_install $2
  fi
}

install_build_tools() {
  install_packages \
    "g++ cmake ninja-build libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev catch2
     nlohmann-json3-dev libcli11-dev libfmt-dev libutfcpp-dev" \
    "cmake ninja sdl2 sdl2_image sdl2_mixer catch2 nlohmann-json cli11 fmt utf8cpp"
}

install_test_tools() {
  install_packages \
    "python3 python3-numpy python3-scipy python3-pil vorbis-tools gettext curl xvfb xdotool libgl1
     libgl1-mesa-dri openbox wmctrl x11-utils x11-xkb-utils python3-polib speech-dispatcher" \
    "python numpy scipy pillow vorbis-tools gettext"
}

list_packages() {
  cat >&2 <<'TEXT'

Backstep needs a C++20 compiler, CMake 3.21, SDL2, SDL2_image and SDL2_mixer 2.6, Catch2,
nlohmann-json, CLI11, fmt 9 and utfcpp. If one is missing:
  Fedora  dnf install gcc-c++ cmake ninja-build SDL2-devel SDL2_image-devel SDL2_mixer-devel \
            catch-devel json-devel cli11-devel fmt-devel utf8cpp-devel
  Arch    pacman -S base-devel cmake ninja sdl2 sdl2_image sdl2_mixer catch2 nlohmann-json cli11 \
            fmt utf8cpp
  macOS   install Homebrew and run this again
Some tests also want Python 3 with NumPy, SciPy and Pillow, vorbis-tools, gettext, Xvfb, xdotool,
Openbox, wmctrl, polib and speech-dispatcher.
TEXT
}

# configure PRESET [CMAKE ARGUMENT...]
configure() {
  local preset=$1
  shift
  if has ninja; then
    export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
  fi
  if ! (cd "$root" && cmake --preset "$preset" --log-level=WARNING \
    "-DBACKSTEP_CALCIUMTRICE_DIR=$sheets" "$@" >/dev/null); then
    list_packages
    exit 1
  fi
}

# build PRESET [CMAKE ARGUMENT...]
build() {
  (cd "$root" && cmake --build --preset "$@" --parallel "$jobs")
}
