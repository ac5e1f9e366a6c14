#!/usr/bin/env bash
# Installs the package outside the checkout, from its tarball and from git, and uses it as a user would.
# The install from git takes what is committed.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

try_install() {
  mkdir "$work/$1" && cd "$work/$1"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --loglevel=error --no-audit --no-fund "$2"

  stray=$(cd node_modules/lorecheck && find . -path ./node_modules -prune -o -type f -print |
    grep -vE '^\./(package\.json|README\.md|CHANGELOG\.md|dist/cli\.js|dist/core/.*\.(js|d\.ts))$' || true)
  if [ -n "$stray" ]; then
    echo "The package holds files that it should not: $stray" >&2
    exit 1
  fi

  npx --no-install lorecheck check "$root/examples/cave/camp.txt" | grep -F "all 6 jobs feasible"
  cat >use.ts <<'TS'
import { boardDecode, check, type Report } from "lorecheck";

const report: Report = check([{ name: "camp.txt", content: "p : 1 : Owls\np : 1 : Larks\n" }], { limit: 5 });
const code: string | undefined = report.files[0]?.diagnostics[0]?.code;
const { boards } = boardDecode([{ name: "save", content: '{"boardInfo":{"layout2":{"game":"g","boardEncodingFormat":3,"layoutParts":{}}}}' }]);
if (code !== "cave/ambiguous-index" || boards[0]?.game !== "g") throw new Error("The library gave a wrong result.");

export function misuse(): void {
  // @ts-expect-error: options are typed
  check([], { limit: "many" });
  // @ts-expect-error: results are typed
  report.nonsense;
}
TS
  "$root/node_modules/.bin/tsc" --strict --module nodenext --target es2022 use.ts
  node use.js
  echo "The package works when installed from $1."
}

cd "$root"
tarball=$(npm pack --silent --pack-destination "$work" | tail -n 1)
try_install tarball "$work/$tarball"
try_install git "git+file://$root"
