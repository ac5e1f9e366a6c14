// What short stretches from all along a text tell about it, without a pass over the whole.

const SAMPLES = 128;
const SAMPLE_LENGTH = 512;
const SPARE_ROOM = 1.05;

/** A little more than the text has. */
export function roughLineCount(text: string): number {
  const lineEnds = sampledLines(text).reduce((sum, lines) => sum + lines.length - 1, 0);
  return Math.ceil((SPARE_ROOM * lineEnds * stepThrough(text)) / SAMPLE_LENGTH) + 1;
}

/** A whole line from each stretch that has one. */
export function typicalLines(text: string): string {
  return sampledLines(text)
    .flatMap((lines) => lines.slice(1, -1).slice(0, 1))
    .join("\n");
}

function sampledLines(text: string): string[][] {
  const samples: string[][] = [];
  for (let at = 0; at < text.length; at += stepThrough(text))
    samples.push(text.slice(at, at + SAMPLE_LENGTH).split("\n"));
  return samples;
}

function stepThrough(text: string): number {
  return Math.max(SAMPLE_LENGTH, Math.ceil(text.length / SAMPLES));
}
