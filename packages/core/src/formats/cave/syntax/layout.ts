// The five kinds of record, as Nicholas Duchon's format page defines them.

export enum FieldType {
  Text,
  /** It has no room for a fraction. */
  Whole,
  /** It should have no fraction, but one can be read. */
  Integer,
  Double,
}

/** The column of the record table that keeps a field's value. Only the fields that linking needs have one. */
export enum Column {
  None,
  Index,
  Reference,
  Amount,
  ArtifactType,
}

export interface Field {
  readonly name: string;
  readonly type: FieldType;
  readonly negative: "fine" | "suspect" | "invalid";
  readonly column: Column;
}

export const KIND_NAMES = ["party", "creature", "treasure", "artifact", "job"] as const;
export type KindName = (typeof KIND_NAMES)[number];

export interface Layout {
  /** Its place in `LAYOUTS`. */
  readonly id: number;
  readonly kind: KindName;
  readonly plural: "parties" | "creatures" | "treasures" | "artifacts" | "jobs";
  readonly flag: string;
  readonly fields: readonly Field[];
  /** How many of the fields must be there. */
  readonly required: number;
}

function field(name: string, type: FieldType, column = Column.None, negative: Field["negative"] = "fine"): Field {
  return { name, type, negative, column };
}

const INDEX = field("index", FieldType.Whole, Column.Index);
const NAME = field("name", FieldType.Text);
const TYPE = field("type", FieldType.Text);
const OWNING_CREATURE = field("creature", FieldType.Whole, Column.Reference);

export const TIME: Field = field("time", FieldType.Integer, Column.Amount, "invalid");

/** A job's fields are followed by any number of these pairs. */
export const REQUIRED_TYPE: Field = field("artifact type", FieldType.Text);
export const REQUIRED_NUMBER: Field = field("number", FieldType.Whole, Column.None, "invalid");

export const PARTY: Layout = { id: 0, kind: "party", plural: "parties", flag: "p", fields: [INDEX, NAME], required: 2 };

export const CREATURE: Layout = {
  id: 1,
  kind: "creature",
  plural: "creatures",
  flag: "c",
  fields: [
    INDEX,
    TYPE,
    NAME,
    field("party", FieldType.Whole, Column.Reference),
    field("empathy", FieldType.Integer),
    field("fear", FieldType.Integer),
    field("capacity", FieldType.Integer, Column.Amount, "suspect"),
    field("age", FieldType.Double, Column.None, "suspect"),
    field("height", FieldType.Double, Column.None, "suspect"),
    field("weight", FieldType.Double, Column.None, "suspect"),
  ],
  required: 7,
};

export const TREASURE: Layout = {
  id: 2,
  kind: "treasure",
  plural: "treasures",
  flag: "t",
  fields: [
    INDEX,
    TYPE,
    OWNING_CREATURE,
    field("weight", FieldType.Double, Column.Amount, "suspect"),
    field("value", FieldType.Integer),
  ],
  required: 5,
};

export const ARTIFACT: Layout = {
  id: 3,
  kind: "artifact",
  plural: "artifacts",
  flag: "a",
  fields: [INDEX, field("type", FieldType.Text, Column.ArtifactType), OWNING_CREATURE, NAME],
  required: 3,
};

export const JOB: Layout = {
  id: 4,
  kind: "job",
  plural: "jobs",
  flag: "j",
  fields: [INDEX, NAME, OWNING_CREATURE, TIME],
  required: 4,
};

export const LAYOUTS: readonly Layout[] = [PARTY, CREATURE, TREASURE, ARTIFACT, JOB];

const LAYOUT_BY_CODE = new Array<Layout | undefined>(128).fill(undefined);
for (const layout of LAYOUTS) {
  for (const letter of [layout.flag, layout.flag.toUpperCase()]) LAYOUT_BY_CODE[letter.charCodeAt(0)] = layout;
}

/** The layout that a flag letter of either case stands for. */
export function layoutOfFlag(code: number): Layout | undefined {
  return code < LAYOUT_BY_CODE.length ? LAYOUT_BY_CODE[code] : undefined;
}

/** The field at a position, counted from the index; nothing past a record's last. */
export function fieldAt(layout: Layout, position: number): Field | undefined {
  if (position < layout.fields.length) return layout.fields[position];
  if (layout !== JOB) return undefined;
  return (position - layout.fields.length) % 2 === 0 ? REQUIRED_TYPE : REQUIRED_NUMBER;
}

/** The kind of record that this kind names as its owner. */
export function ownerLayoutOf(layout: Layout): Layout {
  return layout === CREATURE ? PARTY : CREATURE;
}

/** Whether a record may end after this many fields. */
export function mayEndAfter(layout: Layout, count: number): boolean {
  return count >= layout.required && fieldAt(layout, count) !== REQUIRED_NUMBER;
}

/** `a : index : type : creature [: name]` */
export function synopsis(layout: Layout): string {
  const names = layout.fields.map(({ name }) => name);
  const required = [layout.flag, ...names.slice(0, layout.required)].join(" : ");
  if (layout === JOB) return `${required} [: artifact type : number]...`;
  return names.length > layout.required ? `${required} [: ${names.slice(layout.required).join(" : ")}]` : required;
}
