import { lorecheckJsonSchema } from "@lorecheck/core/host";

export function GET(): Response {
  return Response.json(lorecheckJsonSchema());
}
