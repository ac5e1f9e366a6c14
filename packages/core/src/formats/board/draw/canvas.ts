import { type Markup, markup } from "../../../report/markup.js";
import type { Board } from "../model/board.js";
import { CORNER_POINTS, type Grid, type Point } from "../model/grid.js";
import { LARGE_ENCODING } from "../model/parts.js";
import { someHex, type View } from "./view.js";

/** The sea around the outermost things, in the grid's units. */
const BORDER = { x: 3, y: 5 };
/** How far from the picture's rim a label's middle must be, in pixels. */
const RIM = 22;

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** Where a board's grid falls on the page. */
export class Canvas {
  readonly grid: Grid;
  /** From a hex's centre to a corner, in pixels. That is the length of an edge too. */
  readonly radius: number;
  /** The water that is drawn: the centre of every hex in view that is not land. */
  readonly water: readonly Point[];
  /** The part of the page that the board takes. */
  readonly box: { readonly left: number; readonly top: number; readonly width: number; readonly height: number };
  /** JSettlers' client shows the six-player classic board turned a quarter clockwise. */
  private readonly turned: boolean;

  constructor(board: Board, { bounds, land }: View, radius: number) {
    const { grid } = board;
    this.grid = grid;
    this.radius = radius;
    this.turned = board.message.encoding === LARGE_ENCODING;
    const [left, right] = [bounds.left - BORDER.x, bounds.right + BORDER.x];
    const [top, bottom] = [bounds.top - BORDER.y, bounds.bottom + BORDER.y];
    const [from, to] = [this.pixel({ x: left, y: top }), this.pixel({ x: right, y: bottom })];
    this.box = { left: Math.min(from.x, to.x), top: from.y, width: Math.abs(to.x - from.x), height: to.y - from.y };

    const water: Point[] = [];
    const dry = new Set(land.map(({ coord }) => coord));
    const origin = someHex(board);
    for (let row = Math.floor((top - origin.y) / 6); origin.y + 6 * row <= bottom + 4; row++) {
      for (let x = origin.x + 2 * (row & 1) + 4 * Math.floor((left - 2 - origin.x) / 4); x <= right + 2; x += 4) {
        const centre = { x, y: origin.y + 6 * row };
        if (!dry.has(grid.hexAt(centre))) water.push(centre);
      }
    }
    this.water = water;
  }

  pixel({ x, y }: Point): Pixel {
    const [across, down] = [(x * this.radius * Math.sqrt(3)) / 4, (y * this.radius) / 4];
    return this.turned ? { x: -down, y: across } : { x: across, y: down };
  }

  /** A `transform` that moves what is drawn around the origin to a point. */
  moveTo(point: Point): Markup {
    const { x, y } = this.pixel(point);
    return markup`translate(${x} ${y})`;
  }

  /** A `transform` that turns what is level to lie along an edge, and never upside down. */
  alongEdge(edge: number): Markup {
    const [one, other] = this.grid.ends(edge);
    const [from, to] = [this.grid.nodePoint(one), this.grid.nodePoint(other)];
    const { x, y } = this.pixel({ x: to.x - from.x, y: to.y - from.y });
    const degrees = Math.round((Math.atan2(y, x) * 180) / Math.PI);
    return markup`rotate(${((degrees + 270) % 180) - 90})`;
  }

  /** One pixel from a node towards the hex that has it for its northern or southern corner. */
  inwardFrom(node: number): Pixel {
    const { y } = this.grid.nodePoint(node);
    // Hexes' centres are on rows that are a multiple of 3.
    const towards = this.pixel({ x: 0, y: (y + 4) % 3 === 0 ? 4 : -4 });
    return { x: towards.x / this.radius, y: towards.y / this.radius };
  }

  /** The outline of a hex around the origin. */
  outline(scale: number): Markup {
    return markup`${this.line(CORNER_POINTS.map(({ x, y }) => ({ x: x * scale, y: y * scale })))}Z`;
  }

  /** A line through points, for a path's `d`. */
  line(points: readonly Point[]): Markup {
    return markup`M${points.map((point) => this.pixel(point)).map(({ x, y }) => markup`${x} ${y} `)}`;
  }

  inView(point: Point): boolean {
    const { x, y } = this.pixel(point);
    const { left, top, width, height } = this.box;
    return x > left + RIM && x < left + width - RIM && y > top + RIM && y < top + height - RIM;
  }
}
