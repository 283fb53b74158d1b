#!/usr/bin/env bash
# Builds the bundle that the action and the CLI share, into dist/ or the folder given.
set -euo pipefail
cd "$(dirname "$0")/.."
out=${1:-dist}

rm -rf "$out"
npx ncc build src/index.ts --out "$out" --transpile-only --no-cache --quiet --license licenses.txt

# A run is short, so much of it goes to parsing. ncc wraps each module in an arrow function, which V8 parses
# twice. It parses `(function` once.
perl -pi -e 's#^/\*\*\*/ \(\((.*)\) => \{$#(function ($1) {#' "$out"/*.index.js
# Lines are kept short, because a crash prints its whole line. The format and the empty tsconfig keep the result the
# same in any folder.
npx esbuild "$out"/*index.js --outdir="$out" --allow-overwrite --log-level=error --target=node20 \
  --minify --line-limit=200 --legal-comments=none --format=esm --tsconfig-raw='{}'

printf '#!/usr/bin/env node\nimport "./index.js";\n' > "$out/cli.js"
chmod +x "$out/cli.js"
