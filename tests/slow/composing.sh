#!/usr/bin/env bash
# Composes problems with the harder themes from nothing, and has `check` confirm each and its theme.
# Usage: tests/slow/composing.sh [PROGRAM [SEED]]
set -euo pipefail
dawson=${1:-$(dirname "$0")/../../build/dawson}
seed=${2:-1}

# compose THEME STIPULATION [FLAG...]
compose() {
    "$dawson" compose new --theme "$1" -s "${@:2}" --candidates 1 --seed "$seed" --max-time 600 |
        "$dawson" check --themes | grep "themes:.* $1" || { echo "FAILED: $*" >&2; exit 1; }
}

for theme in grimshaw novotny half-pin zagoruiko le-grand rukhlis lacny; do compose $theme '#2'; done
compose grimshaw '#2' --board VerticalCylinder --theme needs-board
compose babson '#2' --board HorizontalCylinder --condition Madrasi
compose quiet-key 's#2' --theme variations=3
for theme in zilahi allumwandlung; do compose $theme 'h#2' --solutions 2; done
echo "all right"
