// `lorecheck lsp`. It is bundled apart from the command, which so starts no slower for it.

import { serve } from "@lorecheck/language-server";
import { createConnection } from "vscode-languageserver/node";
import manifest from "../../../package.json" with { type: "json" };
import { DiskHost } from "./disk-host.js";

serve(createConnection(process.stdin, process.stdout), manifest.version, new DiskHost());
