import type { ExportResult } from "@lorecheck/core";
import type { JSX } from "preact";
import { Answered, Jump, Paged, Picker } from "../controls.js";
import { useAnswer } from "../use-answer.js";
import { Excerpt } from "./Excerpt.js";
import { Switch } from "./fields.js";
import type { GeneratorProps, GoTo } from "./panel.js";
import { nameAfter, Save } from "./Save.js";
import { useChoice } from "./use-choice.js";

type Face = Omit<ExportResult["tables"][number]["rows"][number], "directives">;

const EXPORTS = [
  { output: "markdown", title: "Markdown", ending: "md" },
  { output: "csv", title: "CSV", ending: "csv" },
  { output: "seed", title: "Seed file", ending: "seed.txt", isAlwaysStatic: true },
  { output: "tracery", title: "Tracery", ending: "tracery.json", isAlwaysStatic: true },
  { output: "perchance", title: "Perchance", ending: "perchance.txt", isAlwaysStatic: true },
];

const useStatic = (): [boolean, (isStatic: boolean) => void] => useChoice(["sanctum", "static"], false);

/** The generator as tables to roll dice on. */
export function Tables({ files, generator, goTo }: GeneratorProps): JSX.Element {
  const [isStatic, setStatic] = useStatic();
  const answer = useAnswer<ExportResult>("sanctum export", files, { ...generator, static: isStatic || undefined });
  return (
    <>
      <div class="bar">
        <Switch label="Static" isOn={isStatic} onSwitch={setStatic} />
        <span class="tone-faint">Static tables have no directive or silent call.</span>
      </div>
      <Answered answer={answer}>
        {({ tables }) => (
          <Paged items={tables}>
            {({ name, meaning, die, rows }) => (
              <>
                <h2>
                  {name} <span class="tone-faint">{[`d${die}`, meaning].filter(Boolean).join(", ")}</span>
                </h2>
                <Paged items={rows}>
                  {(row) => (
                    <>
                      <Row face={row} goTo={goTo} />
                      {row.directives.map((directive, at) => (
                        <div key={at} class="directive">
                          <span class="tone-faint">
                            {directive.replaces ? "replaces the rows of" : "adds to"} {directive.table}:
                          </span>
                          <Paged items={directive.rows}>{(face) => <Row face={face} goTo={goTo} />}</Paged>
                        </div>
                      ))}
                    </>
                  )}
                </Paged>
              </>
            )}
          </Paged>
        )}
      </Answered>
    </>
  );
}

function Row({ face: { from, to, text, file, line }, goTo }: { face: Face; goTo: GoTo }): JSX.Element {
  const row = (
    <>
      <span class="figure">{from === to ? from : `${from}–${to}`}</span>
      {text || "(nothing)"}
    </>
  );
  return file === null || line === null ? row : <Jump onClick={() => goTo({ line }, file)}>{row}</Jump>;
}

export function Export({ files, generator }: GeneratorProps): JSX.Element {
  const [isStatic, setStatic] = useStatic();
  const [output, setOutput] = useChoice(["sanctum", "export"], "markdown");
  const { ending = "txt", isAlwaysStatic } = EXPORTS.find((it) => it.output === output) ?? {};
  const answer = useAnswer<string>("sanctum export", files, { ...generator, output, static: isStatic || undefined });
  const name = nameAfter(generator.generator, generator.entry, ending);
  return (
    <>
      <div class="bar">
        <Picker label="As" value={output} choices={EXPORTS.map((it) => [it.output, it.title])} onPick={setOutput} />
        {!isAlwaysStatic && <Switch label="Static" isOn={isStatic} onSwitch={setStatic} />}
        <Save name={name} text={answer.current ? answer.result : undefined} />
      </div>
      <Answered answer={answer}>{(text) => <Excerpt text={text} />}</Answered>
    </>
  );
}
