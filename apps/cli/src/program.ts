import {
  commandFlagsOf,
  describeOptions,
  FORMATS,
  listed,
  type Operation,
  type OptionDescription,
  visible,
} from "@lorecheck/core/host";
import { Command, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { run } from "./run.js";

/** Builds a command for each operation, and runs the one that the arguments name. */
export async function runProgram(
  operations: readonly Operation[],
  args: readonly string[],
  serveEditors: () => void,
): Promise<void> {
  const program = new Command("lorecheck")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      // The console ignores a closed pipe, where a stream would throw.
      writeOut: (text) => console.log(text.replace(/\n$/, "")),
      writeErr: (text) => console.error(text.replace(/\n$/, "")),
      outputError: (message, write) => write(message.split("\n").map(visible).join("\n")),
    })
    .showHelpAfterError("`lorecheck --help` lists the commands.")
    .addHelpText("after", examples(operations.flatMap((operation) => operation.examples.slice(0, 1))));
  const toggles = new Set<string>();
  for (const operation of operations) {
    // Setting up flags is a good part of the start-up, so it is done only for a command that may be meant.
    const isNamed = operation.name.split(" ").every((word) => args.includes(word));
    const described = isNamed ? describeOptions({ ...operation.options, ...commandFlagsOf(operation) }) : [];
    const options = described.filter(({ name }) => name !== operation.argument);
    for (const { name, schema } of options) if (schema.type === "boolean") toggles.add(`--${name}`);
    addCommand(program, operation, options);
  }
  program
    .command("lsp")
    .description("Serve editors, with the Language Server Protocol on standard input and output.")
    .option("--stdio", "Changes nothing. Some editors pass it.")
    .addOption(new Option("--clientProcessId <number>").hideHelp())
    .action(serveEditors);
  // Left bare, a toggle would take the path after it for its value.
  const explicit = args.map((arg, at) =>
    toggles.has(arg) && !/^(true|false)$/i.test(args[at + 1] ?? "") ? `${arg}=true` : arg,
  );
  await program.parseAsync(explicit, { from: "user" });
}

function addCommand(program: Command, operation: Operation, options: readonly OptionDescription[]): void {
  const [first, second] = operation.name.split(" ") as [string, string?];
  const command = second === undefined ? program.command(first) : groupNamed(program, first).command(second);
  command.description(operation.summary).addHelpText("after", examples(operation.examples));
  if (operation.argument) command.argument(`<${operation.argument}>`);
  if (operation.reads === "file") command.argument("<file>", "a file, or - for standard input");
  if (operation.reads === "files") command.argument("<paths...>", "files, folders or zips, or - for standard input");
  for (const option of options) command.addOption(flagFor(option));
  command.showHelpAfterError(`The options here are ${listed(command.options.map(({ long }) => long ?? ""))}.`);
  command.action(() => {
    const { argument } = operation;
    return argument
      ? run(operation, [], { ...command.opts(), [argument]: command.args[0] })
      : run(operation, command.args, command.opts());
  });
}

function groupNamed(program: Command, name: string): Command {
  const title = FORMATS.find((format) => format.name === name)?.title;
  return (
    program.commands.find((command) => command.name() === name) ??
    program.command(name).description(`Work with ${title} files.`)
  );
}

/** The core parses and checks every value, so a flag only gathers its texts. */
function flagFor({ name, description, schema }: OptionDescription): Option {
  const choices = schema.enum ?? schema.items?.enum;
  const value =
    schema.type === "boolean"
      ? "[true|false]"
      : schema.type === "integer"
        ? "<number>"
        : schema.type === "array"
          ? "<list>"
          : "<value>";
  const hasDefault = typeof schema.default === "string" || typeof schema.default === "number";
  const help = [description, choices && `Values: ${choices.join(", ")}.`, hasDefault && `Default: ${schema.default}.`];
  return new Option(`--${name} ${value}`, help.filter(Boolean).join(" ")).argParser((text, earlier: string[] = []) => [
    ...earlier,
    text,
  ]);
}

function examples(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  lorecheck ${line}`).join("\n")}`;
}
