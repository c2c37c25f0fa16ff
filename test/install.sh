#!/usr/bin/env bash
# Installs what is named (chromium, firefox, webkit, xvfb, lavapipe, zip, generators, compilers, opengl to build C++, or recorder to build C for other set-ups) if it is missing.
set -euo pipefail

packages=()
need() { command -v "$1" >/dev/null || packages+=("${@:2}"); }
need_header() { echo "#include <$1>" | g++ -E -x c++ - >/dev/null 2>&1 || packages+=("${@:2}"); }
for wanted in "$@"; do
  case $wanted in
    chromium)
      [ -z "${CHROMIUM:-}" ] || continue
      need chromium chromium fonts-noto-cjk libgl1-mesa-dri libegl1 libgles2
      need chromium-headless-shell chromium-headless-shell
      ;;
    firefox) need firefox-esr firefox-esr ;;&
    webkit) need WebKitWebDriver webkit2gtk-driver ;;&
    lavapipe) compgen -G '/usr/share/vulkan/icd.d/lvp*' >/dev/null || packages+=(mesa-vulkan-drivers) ;;
    generators)
      need hugo hugo
      /usr/bin/python3 -c 'import material' 2>/dev/null || packages+=(mkdocs mkdocs-material)
      ;;
    compilers)
      need g++ g++
      need glslangValidator glslang-tools
      need_header glm/glm.hpp libglm-dev
      need_header GL/glcorearb.h libgl-dev
      ;;
    zip) need zip zip ;;
    recorder)
      need_header SDL2/SDL.h libsdl2-dev
      need x86_64-w64-mingw32-g++ g++-mingw-w64-x86-64-win32
      /usr/bin/python3 -c 'import glad' 2>/dev/null || packages+=(python3-glad)
      ;;
    opengl)
      need g++ g++
      need_header GLFW/glfw3.h libglfw3-dev
      need_header GL/glew.h libglew-dev
      need_header glm/glm.hpp libglm-dev
      ;;&
    firefox | webkit | xvfb | opengl) need xvfb-run xvfb xauth libgl1-mesa-dri libegl1 libgles2 ;;
  esac
done
[ ${#packages[@]} -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
  echo "Please install: ${packages[*]}. CHROMIUM=/path/to/chrome names a browser that is not on PATH." >&2
  exit 1
fi
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" >/dev/null
