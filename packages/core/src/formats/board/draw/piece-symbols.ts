// The artwork of the seats' pieces. Each kind has its own outline, and bears its seat's digit as well as its colour.
// All but the bars along an edge keep within 16 pixels of the origin.

import { type Markup, markup, type Part } from "../../../report/markup.js";
import { element, path, transformed } from "./element.js";
import { boldText, INK, INKED, line, PAPER, together, YELLOW } from "./symbols.js";

const SEAT_COLOURS = ["#8fc1ff", "#ff8f85", "#8ee6b8", "#ffb454", "#ffffff", "#dcaaff"];
const HOUSE = "M0-13 11-3V10H-11V-3z";
const LARGEST_COUNT = 99;

/** With no seat, a piece is blank, as a legend shows it. */
type Seat = number | undefined;

function body(outline: string, seat: Seat): Markup {
  return path(outline, { fill: seat === undefined ? PAPER : SEAT_COLOURS[seat], ...INKED, "stroke-width": 1.8 });
}

function digit(seat: Seat, y: number): Markup {
  return boldText(seat ?? "", y, 13);
}

/** A dark band at a piece's foot, with how much it has of something. */
function countBand(count: number): Markup {
  const text = count >= 0 && count <= LARGEST_COUNT ? `×${count}` : "?";
  return together(
    path("M-12 3H12V14H-12z", { fill: INK, ...INKED }),
    element("g", { fill: "#fff" }, boldText(text, 12.5, 11)),
  );
}

export function seatSwatch(seat: number): Markup {
  return together(body("M-11 0a11 11 0 0 0 22 0a11 11 0 0 0-22 0z", seat), digit(seat, 4.7));
}

/** `along` is the `transform` that turns a bar to its edge. */
export function road(seat: Seat, length: number, along: Part): Markup {
  return together(transformed(along, body(`M${-length / 2}-7h${length}v14h${-length}z`, seat)), digit(seat, 4.7));
}

export function ship(seat: Seat, length: number, along: Part): Markup {
  const wake = body(`M${-length / 2}-2h${length}v4h${-length}z`, seat);
  return together(transformed(along, wake), body("M-13 5H13L8 12H-8zM-7 5V-13Q10-11 10 5z", seat), digit(seat, 3));
}

export function settlement(seat: Seat): Markup {
  return together(body(HOUSE, seat), digit(seat, 6));
}

export function city(seat: Seat): Markup {
  return together(body("M-15 11V-9L-8.5-16-2-9V-5H8V-11H13V-5H15V11z", seat), digit(seat, 8));
}

export function fortress(seat: Seat, strength: number): Markup {
  return together(body("M-12 4V-15H-7V-11H-2.5V-15H2.5V-11H7V-15H12V4z", seat), digit(seat, 1), countBand(strength));
}

export function village(dice: number, cloth: number): Markup {
  const hut = path("M-12 4V-4Q-12-15 0-15T12-4V4z", { fill: YELLOW, ...INKED });
  return together(hut, boldText(dice, 0.5, 12), countBand(cloth));
}

/** Where a seat may build: small and dashed, so that it is not taken for a settlement. */
export function site(seat: Seat): Markup {
  const style = { fill: PAPER, ...line(INK, 1.3), "stroke-dasharray": "3 2" };
  return together(element("circle", { r: 9, ...style }), boldText(seat ?? "", 4, 11));
}

const BURST = Array.from({ length: 24 }, (_, at) => {
  const [radius, angle] = [at % 2 === 0 ? 29 : 21, (at * Math.PI) / 12];
  return markup`${radius * Math.cos(angle)} ${radius * Math.sin(angle)} `;
});
const GLOW = "#fff35c";

/** What lies under the place of the latest move. */
export const HALO: Markup = path(markup`M${BURST}z`, { fill: GLOW, ...INKED, "stroke-width": 2 });

export const DEPARTURE: Markup = element("circle", { r: 19, fill: GLOW, ...line(INK, 3), "stroke-dasharray": "6 4" });

/** The halo of a hex, which must leave its terrain to be seen. */
export function hexHalo(outline: Markup): Markup {
  const rim = { fill: "none", "stroke-linejoin": "round" };
  return together(path(outline, { ...rim, ...line(INK, 9) }), path(outline, { ...rim, ...line(GLOW, 5) }));
}
