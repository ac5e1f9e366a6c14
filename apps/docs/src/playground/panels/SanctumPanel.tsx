import type { GenerateResult, ListResult, OddsResult } from "@lorecheck/core";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Answered, Button, FollowsFrom, Jump, Paged, Picker } from "../controls.js";
import { Prose } from "../Prose.js";
import { useAnswer } from "../use-answer.js";
import { Field } from "./fields.js";
import { type GeneratorProps, type PanelProps, withoutNotes } from "./panel.js";
import { Export, Tables } from "./SanctumTables.js";
import { ENTRY_KEY, NAMING_KEYS, useChoice } from "./use-choice.js";
import { Views } from "./Views.js";

const RESULTS_SHOWN = 8;

type Listing = ListResult["generators"][number];

const keyOf = ({ file, selector }: Listing): string => JSON.stringify([file, selector]);
/** Three digits, so that a tiny figure does not show as 0. */
const shortly = (figure: number): string => (figure < 0.001 ? figure.toExponential(2) : figure.toPrecision(3));
const freshSeed = (): string => String(crypto.getRandomValues(new Uint32Array(1))[0]! % 1_000_000);
const FIRST_SEED = freshSeed();

export function SanctumPanel(props: PanelProps): JSX.Element {
  const list = useAnswer<ListResult>("sanctum list", props.files, {});
  const [picked, pick] = useChoice(ENTRY_KEY, "");
  const [pickedCategory, pickCategory] = useChoice(["sanctum", "category"], "");
  const [followed, follow] = useChoice(NAMING_KEYS.followed, "");
  const generators = list.result?.generators ?? [];
  const shown = props.checked.name;
  const runsShown = ({ file, uses }: Listing): boolean => file === shown || uses.includes(shown);
  const own = generators.find((it) => runsShown(it) && !it.problem) ?? generators.find(runsShown);
  const generator = generators.find((it) => keyOf(it) === picked) ?? own ?? generators[0];
  // It follows the editor to an entry that runs the file there, unless the chosen one does.
  useEffect(() => {
    if (!own || !generator || shown === followed) return;
    follow(shown);
    pick(keyOf(runsShown(generator) ? generator : own));
  }, [own && shown]);
  if (generator === undefined) {
    return (
      <div class="view">
        <Answered answer={list}>
          {() => <p class="tone-faint">There is no generator yet: a vocabulary needs both templates and words.</p>}
        </Answered>
      </div>
    );
  }
  const category = generator.categories.some(({ key }) => key === pickedCategory) ? pickedCategory : "";
  const chosen = { generator: generator.file, entry: generator.selector ?? undefined };
  const viewProps: GeneratorProps = { ...props, files: list.files, generator: chosen, category };
  return (
    <>
      <div class="bar">
        <Picker
          label="Entry"
          value={keyOf(generator)}
          choices={generators.map((it) => [keyOf(it), `${it.label ?? it.entry ?? "words"} (${it.file})`] as const)}
          onPick={pick}
        />
        {generator.categories.length > 0 && (
          <Picker
            label="Category"
            value={category}
            choices={[["", "any"], ...generator.categories.map(({ key, label }) => [key, label] as const)]}
            onPick={pickCategory}
          />
        )}
      </div>
      {!list.current && <Answered answer={withoutNotes(list)}>{() => null}</Answered>}
      {generator.problem ? (
        <p role="alert" class="view problem">
          <Prose text={generator.problem} />
        </p>
      ) : (
        <FollowsFrom answer={list}>
          <Views
            owner={["sanctum"]}
            views={{
              Results: <Results {...viewProps} />,
              Odds: <Odds {...viewProps} />,
              Tables: <Tables {...viewProps} />,
              Export: <Export {...viewProps} />,
            }}
          />
        </FollowsFrom>
      )}
    </>
  );
}

function Results({ files, generator, category, goTo }: GeneratorProps): JSX.Element {
  const [seed, setSeed] = useChoice(["sanctum", "seed"], FIRST_SEED);
  // Once its results are shown, the first seed too must outlast a reload and go into a link.
  useEffect(() => setSeed(seed), []);
  const answer = useAnswer<GenerateResult>("sanctum generate", files, {
    ...generator,
    category,
    seed,
    count: RESULTS_SHOWN,
    trace: true,
  });
  return (
    <>
      <div class="bar">
        <Button onClick={() => setSeed(freshSeed())}>Reroll</Button>
        <Field label="Seed" inputMode="numeric" size={10} value={seed} onType={setSeed} />
        <span class="tone-faint">Open a result to trace it.</span>
      </div>
      <Answered answer={answer}>
        {({ results, traces = [] }) => (
          <Paged items={[...results.entries()]}>
            {([position, text]) => (
              <details>
                <summary>{text || "(nothing)"}</summary>
                <Paged items={traces[position] ?? []}>
                  {({ depth, table, file, line, silent, text }) => (
                    <div style={{ paddingLeft: `${Math.min(depth, 12) + 1}em` }}>
                      <Jump onClick={() => goTo({ line }, file)}>
                        <b>{table}</b> {silent ? "(silent)" : text.slice(0, 120)}{" "}
                        <span class="tone-faint">
                          {file}:{line}
                        </span>
                      </Jump>
                    </div>
                  )}
                </Paged>
              </details>
            )}
          </Paged>
        )}
      </Answered>
    </>
  );
}

function Notes({ notes }: { notes: readonly string[] }): JSX.Element {
  return (
    <Paged items={notes}>
      {(note) => (
        <p class="tone-warning">
          <Prose text={note} />
        </p>
      )}
    </Paged>
  );
}

function Odds(props: GeneratorProps): JSX.Element {
  const [result, setResult] = useChoice(["sanctum", "result"], "");
  return (
    <>
      <div class="bar">
        <Field label="Odds of" placeholder="type a result" size={32} value={result} onType={setResult} />
      </div>
      {result ? <OddsOfOne {...props} result={result} /> : <AllOdds {...props} />}
    </>
  );
}

function OddsOfOne({ files, generator, category, result }: GeneratorProps & { result: string }): JSX.Element {
  const answer = useAnswer<OddsResult>("sanctum odds", files, { ...generator, category, result });
  return (
    <Answered answer={answer}>
      {({ results, notes }) => (
        <>
          <Notes notes={notes} />
          {results.map(({ text, probability, approximately }) => (
            <p key={text}>
              “{text}”{" "}
              {approximately === 0
                ? "cannot come up."
                : `has a chance of ${probability}, or ${shortly(100 * approximately)}%.`}
            </p>
          ))}
        </>
      )}
    </Answered>
  );
}

function AllOdds({ files, generator, category, goTo }: GeneratorProps): JSX.Element {
  const answer = useAnswer<OddsResult>("sanctum odds", files, { ...generator, category });
  const uses = (items: OddsResult["usage"]["used"]): JSX.Element => (
    <Paged items={items}>
      {({ kind, table, text, file, line, perResult }) => (
        <Jump onClick={() => goTo({ line }, file)}>
          {perResult > 0 && <span class="figure">{shortly(perResult)}</span>}
          <span class="tone-faint">{kind === "row" ? table : kind}</span> {text}
        </Jump>
      )}
    </Paged>
  );
  return (
    <Answered answer={answer}>
      {({ exact, proved, results, usage, notes }) => (
        <>
          <Notes notes={notes} />
          <h2>
            {exact
              ? `Exact odds of ${results.length.toLocaleString("en")} results`
              : `The likeliest results${proved ? "" : " that were found"}`}
          </h2>
          <Paged items={results}>
            {({ text, probability, approximately }) => (
              <div class="odds" style={{ "--share": `${(100 * approximately) / results[0]!.approximately}%` }}>
                <span class="figure">{exact ? probability : `${shortly(100 * approximately)}%`}</span>
                {text}
              </div>
            )}
          </Paged>
          <h2>Never used{usage.estimate && ` in a sample of ${usage.sampleSize.toLocaleString("en")}`}</h2>
          {usage.neverUsed.length > 0 ? uses(usage.neverUsed) : <p class="tone-faint">Everything is used.</p>}
          <h2>Uses in one result{usage.estimate && " (an estimate)"}</h2>
          {uses(usage.used)}
        </>
      )}
    </Answered>
  );
}
