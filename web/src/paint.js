// Paints the display list.

import { SET_AT, contextOf, fontOf } from "./fonts.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./types.js").View} view
 */
export function paint(canvas, view) {
  const [width, height] = [view.width, view.height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.resetTransform();
  context.fillStyle = view.colours.paper;
  context.fillRect(0, 0, width, height);
  for (const { zoom, top, items } of [view.drawing, view.band]) {
    context.setTransform(zoom * devicePixelRatio, 0, 0, zoom * devicePixelRatio, 0, Math.round(top * devicePixelRatio));
    paintItems(context, items);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./types.js").Item[]} items
 */
function paintItems(context, items) {
  context.lineJoin = "round";
  context.save();
  for (const item of items) {
    if ("clip" in item) {
      context.restore();
      context.save();
      context.clip(new Path2D(item.clip));
    } else if ("text" in item) {
      context.save();
      context.transform(item.size / SET_AT, 0, 0, item.size / SET_AT, item.x, item.y);
      context.font = fontOf(item.face);
      context.fillStyle = item.fill;
      context.fillText(item.text, 0, 0);
      context.restore();
    } else {
      const path = new Path2D(item.path);
      if (item.fill) {
        context.fillStyle = item.fill;
        context.fill(path, "evenodd");
      }
      if (item.stroke && item.width) {
        context.strokeStyle = item.stroke;
        context.lineWidth = item.width;
        context.stroke(path);
      }
    }
  }
  context.restore();
}
