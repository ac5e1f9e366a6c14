import { LIMIT_CASES } from "./limit-cases.js";
import { inFreshProcess, isWanted, show } from "./measure.js";

export function benchLimits(): void {
  const outcomes = LIMIT_CASES.flatMap(({ name, input, requests: all }) => {
    const requests = all.filter((request) => isWanted(`${name}: ${request}`));
    if (requests.length === 0) return [];
    const content = Buffer.from(input());
    return requests.map((request) => {
      const outcome = inFreshProcess<{ megabytes: number; seconds: number; answer: string }>(
        "request",
        content,
        request,
      );
      const figures = `${outcome.megabytes.toFixed(0).padStart(4)} MB ${outcome.seconds.toFixed(1).padStart(5)} s`;
      console.log(`  ${figures}  ${name}: ${request}: ${outcome.answer}`);
      return outcome;
    });
  });
  show(`most memory of ${outcomes.length} requests`, Math.max(...outcomes.map(({ megabytes }) => megabytes)), "MB", {
    most: 96,
  });
  show("longest of them", Math.max(...outcomes.map(({ seconds }) => seconds)), "s", { most: 3 });
}
