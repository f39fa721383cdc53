name: CI
on: [push, pull_request]

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged # For the check on a bare root, which mounts /proc and /dev.
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, scripts/check-portability]
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.script == 'scripts/check-portability'
        with:
          init-shell: none
      - run: bash ${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        if: matrix.script == 'scripts/check-portability'
        with:
          name: linux-and-mingw
          path: |
            build/portability/packages/*.deb
            build/portability/packages/*.tar.gz
            build/windows/*.zip

  web:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/build-web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: |
            build/web/kirkwood.html
            build/web/kirkwood-site.zip

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - run: '"VCPKG_ROOT=$env:VCPKG_INSTALLATION_ROOT" >> $env:GITHUB_ENV'
      - run: cmake --preset msvc
      - run: cmake --build --preset msvc
      - name: The suite, without the pixel tests, since this runner has no OpenGL 3.3 at all
        run: ctest --preset msvc --parallel 4 --label-exclude gl
      - run: cpack --config build/msvc/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: packages/*.zip

  macos:
    runs-on: macos-latest # Apple Silicon, the only kind of Mac that Homebrew builds for.
    steps:
      - uses: actions/checkout@v4
      - name: The suite, without the pixel tests, since this runner's software renderer draws wrongly
        run: scripts/test --label-exclude gl
      - run: cpack --config build/release/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: packages/*.dmg
