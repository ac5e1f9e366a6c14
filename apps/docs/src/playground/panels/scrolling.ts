// Scrolls a picture's frame, and never the page, which `scrollIntoView` would move too.

const AXES = { left: "width", top: "height" } as const;
type Side = keyof typeof AXES;
const BOTH: readonly Side[] = ["left", "top"];

export function centreOn(frame: Element, part: Element | null, sides = BOTH): void {
  if (!part) return;
  const [outer, inner] = [frame.getBoundingClientRect(), part.getBoundingClientRect()];
  for (const side of sides) {
    const size = AXES[side];
    frame.scrollBy({ [side]: inner[side] - outer[side] + (inner[size] - outer[size]) / 2 });
  }
}

/** Centres the frame on a part that it does not show whole. */
export function keepInView(frame: Element, part: Element | null, sides = BOTH): void {
  if (!part) return;
  const [outer, inner] = [frame.getBoundingClientRect(), part.getBoundingClientRect()];
  const isCut = (side: Side): boolean =>
    inner[side] < outer[side] || inner[side] + inner[AXES[side]] > outer[side] + outer[AXES[side]];
  centreOn(frame, part, sides.filter(isCut));
}
