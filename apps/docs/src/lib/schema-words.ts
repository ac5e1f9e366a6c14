import type { ApiParameter } from "@lorecheck/core/schemas";

type Schema = ApiParameter["schema"];

export interface FieldRow {
  readonly path: string;
  readonly type: string;
  readonly description: string;
}

function variantsOf(schema: Schema): Schema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ?? [schema];
}

/** A JSON Schema's type in words: `list of integer`, `text, json`. */
export function typeInWords(schema: Schema): string {
  const words = variantsOf(schema).map(({ type, enum: choices, const: only, items }) => {
    if (choices || only !== undefined) return (choices ?? [only]).map((choice) => `\`${choice}\``).join(", ");
    return type === "array" ? `list of ${typeInWords(items as Schema)}` : [type ?? "any"].flat().join(" or ");
  });
  return [...new Set(words)].join(" or ");
}

/** Every field of a result, however deep, by its path. */
export function fieldRows(schema: Schema, path = ""): FieldRow[] {
  const rows = variantsOf(schema).flatMap(({ items, properties = {} }) => [
    ...(items ? fieldRows(items as Schema, `${path}[]`) : []),
    ...Object.entries(properties as Record<string, Schema>).flatMap(([name, field]) => {
      const fieldPath = path ? `${path}.${name}` : name;
      return [
        { path: fieldPath, type: typeInWords(field), description: field.description ?? "" },
        ...fieldRows(field, fieldPath),
      ];
    }),
  ]);
  return [...new Set(rows.map((row) => row.path))].map((fieldPath) => {
    const namesakes = rows.filter((row) => row.path === fieldPath);
    return { ...namesakes[0]!, type: [...new Set(namesakes.flatMap(({ type }) => type.split(" or ")))].join(" or ") };
  });
}
