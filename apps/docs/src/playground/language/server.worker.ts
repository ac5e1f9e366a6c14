// The language server that editors use, with the page's open files as all that there is.

import { serve } from "@lorecheck/language-server";
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from "vscode-languageserver/browser";
import { adviseForThisPage } from "../engine/advice.js";

adviseForThisPage();
serve(createConnection(new BrowserMessageReader(self), new BrowserMessageWriter(self)), "playground");
