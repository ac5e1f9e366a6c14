import { lorecheckJsonSchema } from "@lorecheck/core/schemas";

export function GET(): Response {
  return Response.json(lorecheckJsonSchema());
}
