#!/usr/bin/env bash
# Installs what the benchmark lacks and runs it. Arguments go to bench.js.
set -euo pipefail
cd "$(dirname "$0")"

[ -d ../node_modules ] || (cd .. && npm ci --no-audit --no-fund)
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --ignore-scripts

# With a desktop, the browser opens on it and uses the real GPU.
if [ "$(uname)" != Linux ] || [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
  ../install.sh chromium
  exec node bench.js "$@"
fi
../install.sh chromium firefox lavapipe
export GDK_BACKEND=x11
exec xvfb-run -a -s '-noreset -screen 0 1280x900x24' node bench.js --llvmpipe "$@"
