#!/usr/bin/env bash
# Draws every experiment in Chromium, Firefox and WebKit. ENGINES="firefox" picks
# some; Chromium always runs, because its pictures are the reference.
set -euo pipefail
cd "$(dirname "$0")"

# Firefox and WebKit have no WebGL2 without a display. GDK_BACKEND keeps them off
# a Wayland desktop's own. Without -noreset, the display starts afresh when one
# browser ends, and can drop the next.
export GDK_BACKEND=x11 NO_AT_BRIDGE=1
exec xvfb-run -a -s '-noreset -screen 0 1280x900x24' node --test --test-reporter=spec "$@" engines.test.js
