#!/usr/bin/env bash
# Installs the page's tools into web/node_modules, unless they are up to date.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error >&2
