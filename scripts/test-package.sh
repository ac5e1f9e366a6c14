#!/usr/bin/env bash
# Installs the package outside the checkout, from its tarball and from git, and uses it as a user would.
# The install from git takes what is committed.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

guide="$root/apps/docs/src/content/docs/guides/library.mdx"
tsc="$root/node_modules/.bin/tsc"

# Prints the guide's code block that has this title.
guide_block() {
  sed -n "/^\`\`\`.* title=\"$1\"\$/,/^\`\`\`\$/p" "$guide" | sed '1d;$d'
}

# The guide's example must compile as it stands in a new TypeScript project, and print what the guide says.
try_guide() {
  guide_block example.mts >example.mts
  guide_block Output >expected.txt
  test -s expected.txt
  "$tsc" --init >/dev/null
  "$tsc"
  node example.mjs | diff expected.txt -
  rm tsconfig.json
}

# The language server is a file of its own, which the command must find.
try_server() {
  local request='{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}' header
  coproc { npx --no-install lorecheck lsp; }
  local input=${COPROC[1]}
  printf 'Content-Length: %d\r\n\r\n%s' "${#request}" "$request" >&"$input"
  read -r -t 60 header <&"${COPROC[0]}"
  [[ $header == Content-Length:* ]]
  # The end of its input ends it, with 1 since it was not told to shut down.
  exec {input}>&-
  wait
}

try_install() {
  mkdir "$work/$1" && cd "$work/$1"
  npm init --yes >/dev/null
  npm install --loglevel=error --no-audit --no-fund "$2"

  stray=$(cd node_modules/lorecheck && find . -path ./node_modules -prune -o -type f -print |
    grep -vE '^\./(package\.json|README\.md|CHANGELOG\.md|dist/(cli|lsp|program-all|program-common)\.js|dist/program-.*\.cache|dist/(core/)?package\.json|dist/core/.*\.(js|d\.ts))$' || true)
  if [ -n "$stray" ]; then
    echo "The package holds files that it should not: $stray" >&2
    exit 1
  fi

  npx --no-install lorecheck check "$root/examples/cave/camp.txt" | grep -F "No problems found"
  try_server
  try_guide
  cat >use.mts <<'TS'
import { boardDecode, check, type CheckOptions, type Report, rules, sanctumGenerate } from "lorecheck";
import { openGenerator } from "lorecheck/sanctum";

const options: CheckOptions = { limit: 5 };
const report: Report = check([{ name: "camp.txt", content: "p : 1 : Owls\np : 1 : Larks\n" }], options);
const code: string | undefined = report.files[0]?.diagnostics[0]?.code;
const save = '{"boardInfo":{"layout2":{"game":"g","boardEncodingFormat":3,"layoutParts":{}}}}';
const { boards } = boardDecode([{ name: "save", content: save }]);
if (code !== "cave/ambiguous-index" || boards[0]?.game !== "g") throw new Error("The library gave a wrong result.");

const sky = [{ name: "sky.txt", content: "SEED\n\t<SKY> <SKY> <SKY>\nSKY\n\train\n\tfog\n\thail\n" }];
const rolled: string = openGenerator(sky, { seed: 5 }).roll();
if (rolled !== sanctumGenerate(sky, { seed: 5 }).results[0]) throw new Error("openGenerator gave a wrong result.");

export function misuse(): void {
  // @ts-expect-error: an embedded generator takes only strings
  openGenerator([{ name: "sky.txt", content: new Uint8Array() }]);
  // @ts-expect-error: options are typed
  check([], { limit: "many" });
  // @ts-expect-error: results are typed
  report.nonsense;
  // @ts-expect-error: any output but JSON is a string
  check([], { output: "html" }).files;
  // @ts-expect-error: the rules are a plain list
  rules().rules;
}
TS
  # Unlike a new project, this checks the package's own declarations too.
  "$tsc" --strict --module nodenext --target es2022 use.mts
  node use.mjs
  "$root/node_modules/.bin/esbuild" lorecheck/sanctum --bundle --minify --format=esm --log-level=warning --outfile=sanctum.js
  test "$(gzip -c sanctum.js | wc -c)" -le 20000
  echo "The package works when installed from $1."
}

cd "$root"
tarball=$(npm pack --silent --pack-destination "$work" | tail -n 1)
try_install tarball "$work/$tarball"
try_install git "git+file://$root"
