import {
  areaOf,
  contains,
  heightOf,
  multiply,
  transformBox,
  widthOf,
} from '../../page/geometry.js';
import type { Box, Graphics, Matrix } from '../../page/model.js';
import type { Scratch } from './read-memory.js';

const OBJECT_PATH = 2;
const OBJECT_IMAGE = 3;
const OBJECT_FORM = 5;
const SEGMENT_LINE = 0;
const SEGMENT_MOVE = 2;
const WHITE = 0xffffff;
/** In points: the thickest bar that is a line, and how far a line may be from level. */
const MAX_RULE_THICKNESS = 3.2;
const MAX_TILT = 0.8;
/** A path with more curved or slanted segments than a rounded frame is a drawing, and is not read further. */
const MAX_BENDS = 12;

interface Point {
  x: number;
  y: number;
}

const boxBetween = (a: Point, b: Point): Box => ({
  left: Math.min(a.x, b.x),
  top: Math.min(a.y, b.y),
  right: Math.max(a.x, b.x),
  bottom: Math.max(a.y, b.y),
});
const thicknessOf = (box: Box): number => Math.min(widthOf(box), heightOf(box));

export function readGraphics(scratch: Scratch, page: number, fromPdf: Matrix): Graphics {
  const reader = new GraphicsReader(scratch);
  reader.readObjects(
    page,
    scratch.raw.FPDFPage_CountObjects(page),
    scratch.raw.FPDFPage_GetObject,
    fromPdf,
  );
  return reader.graphics;
}

class GraphicsReader {
  readonly graphics: Graphics = { rules: [], fills: [], images: [], drawings: [] };
  readonly #scratch: Scratch;
  readonly #lastFills = new Map<number, Box>();

  constructor(scratch: Scratch) {
    this.#scratch = scratch;
  }

  readObjects(
    parent: number,
    count: number,
    getObject: (parent: number, index: number) => number,
    toView: Matrix,
  ) {
    const { raw } = this.#scratch;
    const { FPDFPageObj_GetType } = raw;
    for (let index = 0; index < count; index++) {
      const object = getObject(parent, index);
      const type = FPDFPageObj_GetType(object);
      if (type === OBJECT_PATH) this.#readPath(object, toView);
      else if (type === OBJECT_IMAGE) {
        const box = this.#bounds(object, toView);
        (thicknessOf(box) <= MAX_RULE_THICKNESS / 2
          ? this.graphics.rules
          : this.graphics.images
        ).push(box);
      } else if (type === OBJECT_FORM) {
        const inner = this.#matrix(object, toView);
        this.readObjects(
          object,
          raw.FPDFFormObj_CountObjects(object),
          raw.FPDFFormObj_GetObject,
          inner,
        );
      }
    }
  }

  #readPath(path: number, toView: Matrix): void {
    const scratch = this.#scratch;
    const { raw, pointer } = scratch;
    raw.FPDFPath_GetDrawMode(path, pointer, pointer + 4);
    const filled = scratch.integer(0) !== 0;
    const stroked =
      scratch.integer(1) !== 0 && scratch.color(raw.FPDFPageObj_GetStrokeColor, path) !== undefined;
    const fill = filled ? scratch.color(raw.FPDFPageObj_GetFillColor, path) : undefined;
    if (!stroked && fill === undefined) return;

    const outlines = this.#outlines(path, this.#matrix(path, toView));
    if (!outlines) {
      this.graphics.drawings.push(this.#bounds(path, toView));
      return;
    }
    for (const { box, edges, bent } of outlines) {
      if (thicknessOf(box) <= MAX_RULE_THICKNESS) this.graphics.rules.push(box);
      else if (bent && edges.length < 4) this.graphics.drawings.push(box);
      else {
        if (stroked) for (const edge of edges) this.graphics.rules.push(edge);
        if (fill !== undefined && fill !== WHITE) this.#addFill(box, fill);
      }
    }
  }

  /** Word processors shade a cell, and then each of its lines again in the same colour. */
  #addFill(box: Box, color: number): void {
    const last = this.#lastFills.get(color);
    if (areaOf(box) === 0 || (last && contains(last, box, 0.5))) return;
    this.#lastFills.set(color, box);
    this.graphics.fills.push(box);
  }

  /** The subpaths with their level and upright edges, or undefined for a drawing. */
  #outlines(path: number, m: Matrix): { box: Box; edges: Box[]; bent: boolean }[] | undefined {
    const scratch = this.#scratch;
    const { raw, pointer } = scratch;
    const outlines = [];
    let outline: { box: Box; edges: Box[]; bent: boolean } | undefined;
    let previous: Point = { x: 0, y: 0 };
    let bends = 0;
    const count = raw.FPDFPath_CountSegments(path);
    for (let index = 0; index < count; index++) {
      const segment = raw.FPDFPath_GetPathSegment(path, index);
      const type = raw.FPDFPathSegment_GetType(segment);
      raw.FPDFPathSegment_GetPoint(segment, pointer, pointer + 4);
      const x = scratch.float(0);
      const y = scratch.float(1);
      const point = { x: m[0] * x + m[2] * y + m[4], y: m[1] * x + m[3] * y + m[5] };
      if (type === SEGMENT_MOVE) outline = undefined;
      else {
        const edge = boxBetween(previous, point);
        if (!outline) outlines.push((outline = { box: { ...edge }, edges: [], bent: false }));
        const { box } = outline;
        box.left = Math.min(box.left, point.x);
        box.top = Math.min(box.top, point.y);
        box.right = Math.max(box.right, point.x);
        box.bottom = Math.max(box.bottom, point.y);
        if (type === SEGMENT_LINE && thicknessOf(edge) <= MAX_TILT) outline.edges.push(edge);
        else if (++bends > MAX_BENDS) return undefined;
        else outline.bent = true;
      }
      previous = point;
    }
    return outlines;
  }

  #matrix(object: number, toView: Matrix): Matrix {
    this.#scratch.raw.FPDFPageObj_GetMatrix(object, this.#scratch.pointer);
    return multiply(this.#scratch.matrix(), toView);
  }

  #bounds(object: number, toView: Matrix): Box {
    const { raw, pointer } = this.#scratch;
    raw.FPDFPageObj_GetBounds(object, pointer, pointer + 4, pointer + 8, pointer + 12);
    return transformBox(this.#scratch.box(), toView);
  }
}
