import { type Finding, Refusal } from "@lorecheck/core/editor";
import { type Connection, type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Files } from "./files.js";
import type { ServerHost } from "./host.js";
import { Positions } from "./positions.js";

const SOURCE = "lorecheck";
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

/** Sends each open file's findings when they may have changed. */
export class Diagnostics {
  private readonly connection: Connection;
  private readonly files: Files;
  private readonly host: ServerHost;
  /** The files to check, the most urgent first. */
  private queue: string[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** By URI, what was last sent for each file that is game data. */
  private readonly sent = new Map<string, string>();

  constructor(connection: Connection, files: Files, host: ServerHost) {
    this.connection = connection;
    this.files = files;
    this.host = host;
  }

  /** Checks the edited file first, and then the open files that the edit may bear on. With none, it checks them all. */
  schedule(edited?: string): void {
    const others = this.files.documents.keys().filter((uri) => uri !== edited);
    this.queue = edited === undefined ? others : [edited, ...others];
    if (edited !== undefined && this.sent.has(edited)) this.sent.set(edited, "");
    this.timer ??= setTimeout(() => this.checkNext());
  }

  forget(uri: string): void {
    if (this.sent.delete(uri)) this.connection.sendDiagnostics({ uri, diagnostics: [] });
    this.schedule();
  }

  diagnosticOf(finding: Finding, positions: Positions): Diagnostic {
    const { code, severity, message, help, related = [] } = finding;
    const href = this.host.ruleUrl?.(code);
    return {
      range: positions.rangeOf(finding),
      severity: SEVERITIES[severity],
      code,
      ...(href !== undefined && { codeDescription: { href } }),
      source: SOURCE,
      message: help === undefined ? message : `${message}\nhelp: ${help}`,
      relatedInformation: related.map(({ message, span, source }) => ({
        message,
        location: source
          ? this.files.locationOf({ source, start: span.start, end: span.end })
          : { uri: positions.uri, range: positions.rangeOf(span) },
      })),
    };
  }

  /** One file at a time, so that an edit or a request never waits for more than one. */
  private checkNext(): void {
    const document = this.files.documents.get(this.queue.shift() ?? "");
    this.timer = this.queue.length > 0 ? setTimeout(() => this.checkNext()) : undefined;
    if (document === undefined) return;
    const { uri, version } = document;
    const diagnostics = this.check(document);
    const key = JSON.stringify(diagnostics ?? []);
    const isNews = this.sent.has(uri) ? this.sent.get(uri) !== key : diagnostics !== undefined;
    if (diagnostics) this.sent.set(uri, key);
    else this.sent.delete(uri);
    if (isNews) this.connection.sendDiagnostics({ uri, version, diagnostics: diagnostics ?? [] });
  }

  /** Nothing for a file that is no game data. */
  private check(document: TextDocument): Diagnostic[] | undefined {
    const positions = new Positions(document);
    try {
      const findings = this.files.session.findings(this.files.pathFor(document));
      return findings?.map((finding) => this.diagnosticOf(finding, positions));
    } catch (error) {
      const cause = error instanceof Refusal ? error.message : `Lorecheck has a bug: ${String(error)}`;
      const range = positions.rangeOf({ start: 0, end: 0 });
      return [
        { range, severity: DiagnosticSeverity.Warning, source: SOURCE, message: `This file was not checked. ${cause}` },
      ];
    }
  }
}
