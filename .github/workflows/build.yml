name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # In Debian 12, which the Linux packages name as the oldest system they run on.
  debian:
    strategy:
      fail-fast: false
      matrix:
        target: [linux, windows, web]
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates curl git
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: scripts/fetch-art
      - if: matrix.target == 'linux'
        run: .ci/run
      - run: scripts/package ${{ matrix.target }}
        env:
          BACKSTEP_SITE: ${{ vars.BACKSTEP_SITE }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist/
          if-no-files-found: error

  # The Windows package is cross-built above. This builds and tests on Windows itself.
  msvc:
    runs-on: windows-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      # The runner's vcpkg is a full clone, but only as new as its image. It must hold the baseline
      # in vcpkg.json, and its list of versions, which it reads from the work tree, must too.
      - name: Bring vcpkg up to the baseline
        run: |
          baseline=$(jq -j '."builtin-baseline"' vcpkg.json)
          cd "$VCPKG_INSTALLATION_ROOT"
          if ! git merge-base --is-ancestor "$baseline" HEAD; then
            git fetch origin "$baseline"
            git checkout --force --detach "$baseline"
            ./bootstrap-vcpkg.bat -disableMetrics
          fi
      - run: echo "VCPKG_ROOT=$VCPKG_INSTALLATION_ROOT" >> "$GITHUB_ENV"
      - run: cmake --preset msvc
      - run: cmake --build --preset msvc --parallel
      - run: ctest --preset msvc --parallel 2

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - run: scripts/fetch-art
      - run: scripts/test
      - run: scripts/package macos
        env:
          BACKSTEP_SITE: ${{ vars.BACKSTEP_SITE }}
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [debian, msvc, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  # Only in a repository that has the variable PUBLISH_PAGE set to true.
  page:
    if: vars.PUBLISH_PAGE == 'true'
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: web
      - run: unzip -q ./*-web.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
