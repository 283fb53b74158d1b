#!/usr/bin/env bash
# Builds the bundle that the action and the CLI share, into dist/ or the folder given.
set -euo pipefail
cd "$(dirname "$0")/.."
out=${1:-dist}

rm -rf "$out"
npx ncc build src/index.ts --out "$out" --transpile-only --no-cache --quiet --license licenses.txt
printf '#!/usr/bin/env node\nimport "./index.js";\n' > "$out/cli.js"
chmod +x "$out/cli.js"
