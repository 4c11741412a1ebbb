# shellcheck shell=bash disable=SC2154 # the other libraries set the variables
# Builds the game as a web page. Needs common.sh, static_sdl.sh and packages.sh.

# build_site BUILD_FOLDER SITE_FOLDER
build_site() {
  local toolchain=-DCMAKE_TOOLCHAIN_FILE=/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake
  has apt-get || fail "the web page is built on Debian 12, or in a container of it"
  apt_install dpkg-dev emscripten
  export NODE_PATH=/usr/share/nodejs # where Debian has the modules that the linker needs
  export EMSDK_PYTHON=/usr/bin/python3
  static_sdl web "$toolchain" -DCMAKE_BUILD_TYPE=MinSizeRel
  copy_header_libraries "$sdl_prefix"
  cmake -S "$root" -B "$1" -G Ninja --log-level=WARNING "$toolchain" -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DCMAKE_CXX_FLAGS=-fwasm-exceptions -DBACKSTEP_BUILD_TESTS=OFF \
    "-DBACKSTEP_CALCIUMTRICE_DIR=$sheets" "-DCMAKE_PREFIX_PATH=$sdl_prefix" \
    "-DCMAKE_FIND_ROOT_PATH=$sdl_prefix" -U 'SDL2*_DIR' >/dev/null
  cmake --build "$1" --parallel "$jobs" --target backstep

  rm -rf "$2"
  mkdir -p "$2/art/builtin" "$2/po"
  cp "$1"/bin/backstep.{js,wasm} "$root"/packaging/web/{page.js,storage.js,page.css} "$2"
  cp "$root/packaging/icons/backstep.ico" "$2/icon.ico"
  cp "$root/assets/art/builtin/map.png" "$2/art/builtin"
  cp -R "$root/assets/sound" "$2"
  cp "$root"/assets/po/*.po "$2/po"
  copy_licenses "$2/licenses" "$sdl_prefix"
  cp /usr/share/doc/emscripten/copyright "$2/licenses/Emscripten.txt"
  # The largest last, so that the map and the effects do not wait for the tunes.
  local later
  later=$(cd "$2" && find sound -name '*.ogg' -printf '%s %p\n' | sort -n | cut -d ' ' -f 2 | xargs)
  # The stamp keeps a browser from mixing this build's files with those of the last.
  fill_in "$root/packaging/web/index.html.in" \
    "LATER=$(cd "$2" && echo po/*.po) art/builtin/map.png $later" \
    "SIZE=$(wc -c <"$2/backstep.wasm")" \
    "STAMP=$(cat "$2"/*.{js,wasm,css} | hash_of /dev/stdin | cut -c 1-12)" >"$2/index.html"
}
