import { capitalised } from "../../../base/words.js";
import { Column, type Field, FieldType, type Layout, REQUIRED_NUMBER } from "../syntax/layout.js";

/** By kind and field. The others need no more than their names. */
const MEANINGS: Readonly<Record<string, string>> = {
  "party index": "Creatures name their party by it.",
  "creature index": "Treasures, artifacts and jobs name their creature by it.",
  "creature party": "The index of its party, or 0 for none.",
  "creature capacity": "The weight of treasure that it can carry.",
  "treasure creature": "The index of the creature that holds it, or 0 if it lies loose.",
  "treasure weight": "It counts against its holder's capacity.",
  "artifact type": "Jobs ask for artifacts by their type.",
  "artifact creature": "The index of the creature that holds it, or 0 if it lies loose.",
  "job creature": "The index of the creature that does it.",
  "job time": "How many seconds it takes.",
  "job artifact type": "A type that it needs from its party's pool, in the singular or plural.",
  "job number": "How many it needs of the type before.",
};

/** Names a field and says what it may hold, in Markdown. */
export function describeField(layout: Layout, field: Field): string {
  const isOptional = layout.fields.indexOf(field) >= layout.required;
  const name = field === REQUIRED_NUMBER ? "number of artifacts" : field.name;
  const heading = `**${capitalised(layout.kind)}'s ${name}**${isOptional ? " (optional)" : ""}`;
  return `${heading}: ${contentOf(layout, field)}. ${MEANINGS[`${layout.kind} ${field.name}`] ?? ""}`.trimEnd();
}

function contentOf({ kind }: Layout, { type, negative, column }: Field): string {
  if (type === FieldType.Text) return "text, which may have spaces but no colon";
  if (column === Column.Index) return `a whole number that no other ${kind} has`;
  const number = type === FieldType.Double ? "a number such as 12 or 7.5" : "a whole number";
  return negative === "fine" ? number : `${number}, 0 or more`;
}
