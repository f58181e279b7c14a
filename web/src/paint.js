// Paints the display list.

import { SET_AT, contextOf, fontOf } from "./fonts.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./types.js").View} view
 * @param {number} density Pixels of the screen to each of the picture.
 */
export function paint(canvas, view, density) {
  const [width, height] = [view.width, view.height].map((side) => Math.round(side * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.setTransform(width / view.width, 0, 0, height / view.height, 0, 0);
  context.clearRect(0, 0, view.width, view.height);
  context.lineJoin = "round";
  context.save();
  for (const item of view.items) {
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
