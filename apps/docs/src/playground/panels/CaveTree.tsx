import type { FindResult, TreeResult } from "@lorecheck/core";
import { SORT_FIELDS } from "@lorecheck/core/cave-sort-fields";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Answered, Jump, Paged, Picker } from "../controls.js";
import { useAnswer } from "../use-answer.js";
import { Field } from "./fields.js";
import { type GoTo, type PanelProps, withoutNotes } from "./panel.js";
import { useChoice } from "./use-choice.js";

/** A cave with no more than this many records starts unfolded. */
const SMALL_CAVE = 150;
/** Numbers that say where a record is, and not what it is like. */
const POSITIONS = ["index", "line", "party", "creature"];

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

export function CaveTree({ files, checked: { name }, goTo }: PanelProps): JSX.Element {
  const [search, setSearch] = useChoice([name, "search"], "");
  const [sorts, setSorts] = useChoice<Record<string, string>>([name, "sorts"], {});
  // A link may hold other options among them.
  const options = Object.fromEntries(Object.keys(SORT_FIELDS).map((kind) => [`sort-${kind}`, sorts[`sort-${kind}`]]));
  const answer = useAnswer<TreeResult>("cave tree", files, options);
  const all = useMemo(() => (answer.result ? branchesOf(answer.result) : []), [answer.result]);
  const scope = { file: name, search: search.trim(), goTo };
  return (
    <>
      <div class="bar">
        <Field label="Search" isSearch placeholder="index, name or type" value={search} onType={setSearch} />
        {Object.entries(SORT_FIELDS).map(([kind, keys]) => (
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
          scope.search ? <Found {...scope} files={answer.files} branches={all} /> : <Tree {...scope} branches={all} />
        }
      </Answered>
    </>
  );
}

interface TreeProps {
  readonly branches: readonly Branch[];
  /** Folds are remembered for each file, and each search in it. */
  readonly file: string;
  readonly search: string;
  readonly goTo: GoTo;
}

function Found({ files, branches, ...scope }: TreeProps & Pick<PanelProps, "files">): JSX.Element {
  const answer = useAnswer<FindResult>("cave find", files, { search: scope.search });
  return (
    <Answered answer={withoutNotes(answer)}>
      {({ matches }) => <Tree {...scope} branches={matching(branches, new Set(matches.map(({ line }) => line)))} />}
    </Answered>
  );
}

function Tree(props: TreeProps): JSX.Element {
  if (props.branches.length === 0)
    return <p class="tone-faint">No record {props.search ? "matches" : "can be read"}.</p>;
  return <Branches {...props} unfolded={sizeOf(props.branches) <= SMALL_CAVE} />;
}

type BranchesProps = TreeProps & { readonly unfolded: boolean };

function Branches({ branches, ...rest }: BranchesProps): JSX.Element {
  return (
    <div class="tree">
      <Paged items={branches}>{(branch) => <Node branch={branch} {...rest} />}</Paged>
    </div>
  );
}

function Node({ branch, ...rest }: Omit<BranchesProps, "branches"> & { branch: Branch }): JSX.Element {
  const { kind, record, children } = branch;
  const { file, search, unfolded, goTo } = rest;
  const [open, setOpen] = useChoice([file, "fold", search, kind, record.index], unfolded);
  const title = [record.type, record.name].filter(Boolean).join(" ");
  const measures = Object.entries(record).filter(
    ([name, value]) => typeof value === "number" && !POSITIONS.includes(name),
  );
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
      {open && children.length > 0 && <Branches branches={children} {...rest} />}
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
function matching(branches: readonly Branch[], lines: ReadonlySet<number>): Branch[] {
  return branches.flatMap((branch) => {
    if (lines.has(branch.record.line)) return branch;
    const children = matching(branch.children, lines);
    return children.length > 0 ? { ...branch, children } : [];
  });
}

function sizeOf(branches: readonly Branch[]): number {
  return branches.reduce((size, { children }) => size + 1 + sizeOf(children), 0);
}
