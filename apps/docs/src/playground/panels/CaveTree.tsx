import type { TreeResult } from "@lorecheck/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Answered, Jump, Paged, Picker } from "../controls.js";
import { useAnswer } from "../use-answer.js";
import type { GoTo, PanelProps } from "./panel.js";

/** A cave with no more than this many records starts unfolded. */
const SMALL_CAVE = 150;
const SORTS = {
  creatures: ["name", "age", "height", "weight", "empathy", "fear", "capacity"],
  treasures: ["weight", "value"],
  artifacts: ["type", "name"],
};
const MEASURES = ["empathy", "fear", "capacity", "age", "height", "weight", "value", "load", "time"];

interface Branch {
  readonly kind: string;
  readonly record: {
    readonly index: number;
    readonly line: number;
    readonly name?: string | null;
    readonly type?: string | null;
  };
  readonly children: readonly Branch[];
}

export function CaveTree({ files, goTo }: PanelProps): JSX.Element {
  const [search, setSearch] = useState("");
  const [sorts, setSorts] = useState<Record<string, string>>({});
  const answer = useAnswer<TreeResult>("cave tree", files, sorts);
  const all = useMemo(() => (answer.result ? branchesOf(answer.result) : []), [answer.result]);
  const wanted = search.trim().toLowerCase();
  const shown = useMemo(() => (wanted ? matching(all, wanted) : all), [all, wanted]);
  return (
    <>
      <div class="bar">
        <label class="field">
          <span>Search</span>
          <input
            class="control"
            type="search"
            placeholder="index, name or type"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        {Object.entries(SORTS).map(([kind, keys]) => (
          <Picker
            key={kind}
            label={`Sort ${kind}`}
            value={sorts[`sort-${kind}`] ?? ""}
            choices={[
              ["", "file order"],
              ...keys.flatMap((key) => [[key, `${key} ↑`] as const, [`-${key}`, `${key} ↓`] as const]),
            ]}
            onPick={(key) => setSorts({ ...sorts, [`sort-${kind}`]: key })}
          />
        ))}
      </div>
      <Answered answer={answer}>
        {() =>
          shown.length > 0 ? (
            <Branches key={wanted} branches={shown} unfolded={sizeOf(shown) <= SMALL_CAVE} goTo={goTo} />
          ) : (
            <p class="tone-faint">No record matches.</p>
          )
        }
      </Answered>
    </>
  );
}

interface BranchesProps {
  readonly branches: readonly Branch[];
  readonly unfolded: boolean;
  readonly goTo: GoTo;
}

function Branches({ branches, ...rest }: BranchesProps): JSX.Element {
  return (
    <div class="tree">
      <Paged items={branches}>{(branch) => <Node branch={branch} {...rest} />}</Paged>
    </div>
  );
}

function Node({
  branch: { kind, record, children },
  unfolded,
  goTo,
}: Omit<BranchesProps, "branches"> & { branch: Branch }): JSX.Element {
  const [open, setOpen] = useState(unfolded);
  const title = [record.type, record.name].filter(Boolean).join(" ");
  const measures = Object.entries(record).filter(([name, value]) => MEASURES.includes(name) && value !== null);
  return (
    <>
      <div class="node">
        {children.length > 0 && (
          <button
            type="button"
            class="fold"
            aria-expanded={open}
            aria-label={`What ${title} has`}
            onClick={() => setOpen(!open)}
          >
            {open ? "▾" : "▸"}
          </button>
        )}
        <Jump onClick={() => goTo({ line: record.line })}>
          <b>{title}</b>{" "}
          <span class="tone-faint">
            {[`${kind} ${record.index}`, ...measures.map((measure) => measure.join(" "))].join(", ")}
          </span>
        </Jump>
      </div>
      {open && children.length > 0 && <Branches branches={children} unfolded={unfolded} goTo={goTo} />}
    </>
  );
}

function branchesOf({ parties, loose }: TreeResult): Branch[] {
  const leaves = (kind: string, records: readonly Branch["record"][]): Branch[] =>
    records.map((record) => ({ kind, record, children: [] }));
  const belongings = ({ treasures, artifacts, jobs }: Omit<TreeResult["loose"], "creatures">): Branch[] => [
    ...leaves("treasure", treasures),
    ...leaves("artifact", artifacts),
    ...leaves("job", jobs),
  ];
  const members = (creatures: TreeResult["loose"]["creatures"]): Branch[] =>
    creatures.map((record) => ({ kind: "creature", record, children: belongings(record) }));
  return [
    ...parties.map((record) => ({ kind: "party", record, children: members(record.creatures) })),
    ...members(loose.creatures),
    ...belongings(loose),
  ];
}

/** Records that match, with all that they have, under the branches that lead to them. */
function matching(branches: readonly Branch[], wanted: string): Branch[] {
  return branches.flatMap((branch) => {
    const { index, name, type } = branch.record;
    if (String(index) === wanted || [name, type].some((text) => text?.toLowerCase().includes(wanted))) return branch;
    const children = matching(branch.children, wanted);
    return children.length > 0 ? { ...branch, children } : [];
  });
}

function sizeOf(branches: readonly Branch[]): number {
  return branches.reduce((size, { children }) => size + 1 + sizeOf(children), 0);
}
