# shellcheck shell=bash disable=SC2154 # common.sh sets the variables
# Builds SDL2, SDL2_image and SDL2_mixer as static libraries, once for each target. Needs common.sh.

# Debian's sources, which apt checks against the archive's signatures. The list of where they come
# from is a private one, so the system's own stays as it is.
unpack_debian_sources() {
  local apt=$1/apt options
  mkdir -p "$apt/parts" "$apt/lists/partial"
  # shellcheck disable=SC2016 # apt fills these in
  apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT) $(ORIGIN)' 'Created-By: Packages' |
    awk '$4 == "Debian" || $4 == "Ubuntu" { print "deb-src", $1, $2, $3 }' | sort -u >"$apt/sources.list"
  options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/parts"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${options[@]}" update
  (cd "$1" && apt-get "${options[@]}" source libsdl2 libsdl2-image libsdl2-mixer >/dev/null)
  mv "$1"/libsdl2-image-*/ "$1/SDL2_image"
  mv "$1"/libsdl2-mixer-*/ "$1/SDL2_mixer"
  mv "$1"/libsdl2-[0-9]*/ "$1/SDL2"
}

# Homebrew's sdl2 loads SDL3 as it runs, which a bundle would miss; so a Mac builds the real one.
unpack_pinned_sources() {
  local name project version hash
  while read -r name project version hash; do
    download "https://github.com/libsdl-org/$project/releases/download/release-$version/$name-$version.tar.gz" \
      "$1/$name.tar.gz" "$hash"
    mkdir "$1/$name"
    tar -xzf "$1/$name.tar.gz" -C "$1/$name" --strip-components 1
  done <<'PINS'
SDL2 SDL 2.32.10 5f5993c530f084535c65a6879e9b26ad441169b3e25d789d83287040a9ca5165
SDL2_image SDL_image 2.6.3 931c9be5bf1d7c8fae9b7dc157828b7eee874e23c7f24b44ba7eff6b4836312c
SDL2_mixer SDL_mixer 2.6.2 8cdea810366decba3c33d32b8071bccd1c309b2499a54946d92b48e6922aa371
PINS
}

# static_sdl TARGET [CMAKE ARGUMENT...] leaves the folder it installed to in $sdl_prefix.
static_sdl() {
  local target=$1 work relocatable=ON
  shift
  [ "$target" != web ] || relocatable=OFF
  sdl_prefix=$cache/sdl-$target-$(hash_of "${BASH_SOURCE[0]}" | cut -c 1-8)
  [ ! -f "$sdl_prefix/complete" ] || return 0

  say "building SDL for $target, which takes a few minutes the first time"
  work=$sdl_prefix-work
  rm -rf "$work" "$sdl_prefix"
  mkdir -p "$work" "$sdl_prefix/licenses"
  if [ "$target" = macos ]; then unpack_pinned_sources "$work"; else unpack_debian_sources "$work"; fi

  local common=(-G Ninja -Wno-dev --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF
    "-DCMAKE_POSITION_INDEPENDENT_CODE=$relocatable" -DCMAKE_POLICY_VERSION_MINIMUM=3.5
    -DCMAKE_INSTALL_LIBDIR=lib
    "-DCMAKE_INSTALL_PREFIX=$sdl_prefix" "-DCMAKE_PREFIX_PATH=$sdl_prefix"
    "-DCMAKE_FIND_ROOT_PATH=$sdl_prefix" "$@")
  build_library() {
    local name=$1
    shift
    { cmake -S "$work/$name" -B "$work/build-$name" "${common[@]}" "$@" &&
      cmake --build "$work/build-$name" --parallel "$jobs" --target install; } >"$work/log" 2>&1 ||
      fail "$name did not build: $(tail -n 30 "$work/log")"
    cp "$work/$name/LICENSE.txt" "$sdl_prefix/licenses/$name.txt"
  }
  build_library SDL2 -DSDL_SHARED=OFF -DSDL_STATIC=ON "-DSDL_STATIC_PIC=$relocatable" -DSDL_TEST=OFF \
    -DSDL_SNDIO=OFF
  build_library SDL2_image -DSDL2IMAGE_{SAMPLES,AVIF,JXL,TIF,WEBP,JPG,SVG,BACKEND_IMAGEIO}=OFF \
    -DSDL2IMAGE_{VENDORED,BACKEND_STB}=ON
  build_library SDL2_mixer -DSDL2MIXER_{SAMPLES,VENDORED,FLAC,MOD,MP3,MIDI,OPUS,CMD}=OFF \
    -DSDL2MIXER_VORBIS=STB
  # Code from others that SDL compiles in, under licences that ask to be passed on.
  cp "$work/SDL2/src/video/yuv2rgb/LICENSE" "$sdl_prefix/licenses/SDL2-yuv2rgb.txt"
  cp "$work/SDL2/src/hidapi/LICENSE-orig.txt" "$sdl_prefix/licenses/SDL2-hidapi.txt"
  rm -rf "$work"
  touch "$sdl_prefix/complete"
}

# A cross-compiler must not see the rest of /usr/include, so the header-only libraries are copied out.
copy_header_libraries() {
  local file
  dpkg -L libcli11-dev nlohmann-json3-dev catch2 libfmt-dev libutfcpp-dev |
    grep -E '^/usr/(include|lib/cmake|share/cmake)/' |
    while read -r file; do
      if [ -f "$file" ]; then install -D -p -m 644 "$file" "$1/${file#/usr/}"; fi
    done
  # Catch2's own file insists on finding this one, which nothing here links.
  dpkg -L catch2 | grep '\.a$' | xargs -I {} cp {} "$1/lib/"
}
