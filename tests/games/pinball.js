// A ball among pegs, slopes and thin walls: node pinball.js SWITCH SEED FRAMES.
// It takes many small steps in a frame, so it bounces between the frames that it prints.
"use strict";

const SWITCH = process.argv[2];
const FRAMES = Number(process.argv[4]);
const RADIUS = 8;
let seed = Number(process.argv[3]) * 7919;

/** @returns {number} from 0 up to 1 */
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/** @typedef {[number, number, number, number, number]} Capsule the two ends, and the radius */

/** @type {Capsule[]} */
const table = [
  [0, 0, 0, 500, 2], [400, 0, 400, 500, 2], [0, 0, 400, 0, 2], [0, 500, 400, 500, 2],
  [0, 330, 150, 400, 2], [400, 300, 260, 390, 2],
  [100, 150, 100, 150, 14], [200, 220, 200, 220, 25], [300, 150, 300, 150, 5],
];
/** @type {Capsule[]} */
const gap = [[0, 0, 0, 500, 2], [26, 0, 26, 500, 2], [0, 0, 26, 0, 2], [0, 500, 26, 500, 2]];
const isInTheGap = SWITCH === "sound-gap";
const walls = isInTheGap ? gap : table;
const ball = { x: 0, y: 0, vx: 0, vy: 0, restitution: 1 };

function serve() {
  ball.x = isInTheGap ? 13 : 20 + 360 * random();
  ball.y = 40;
  ball.vx = (random() - 0.5) * (isInTheGap ? 24 : 60);
  ball.vy = (random() - 0.5) * 40;
  ball.restitution = isInTheGap || random() < 0.3 ? 0.98 : 0.5;
}

/**
 * @param {Capsule} wall
 * @returns {{gap: number, nx: number, ny: number}} the gap to the ball, and the way out
 */
function measure([x1, y1, x2, y2, radius]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.max(0, Math.min(1, ((ball.x - x1) * dx + (ball.y - y1) * dy) / (dx * dx + dy * dy || 1)));
  const [x, y] = [ball.x - x1 - along * dx, ball.y - y1 - along * dy];
  const distance = Math.hypot(x, y);
  return { gap: distance - radius - RADIUS, nx: x / distance, ny: y / distance };
}

/**
 * @param {number} time
 * @returns {boolean} whether the ball hit anything
 */
function step(time) {
  ball.x += ball.vx * time;
  ball.y += ball.vy * time;
  let hasHit = false;
  for (const wall of walls) {
    const { gap, nx, ny } = measure(wall);
    if (gap >= 0) continue;
    const push = (1 + ball.restitution) * Math.min(0, ball.vx * nx + ball.vy * ny);
    Object.assign(ball, { x: ball.x - gap * nx, y: ball.y - gap * ny, vx: ball.vx - push * nx, vy: ball.vy - push * ny });
    hasHit = true;
  }
  return hasHit;
}

console.log("level " + walls.map((wall) => `wall capsule ${wall.join(" ")}`).join(" | "));
let lastFrame = FRAMES;
for (let frame = 0; frame < FRAMES && frame <= lastFrame; frame++) {
  if (frame % 250 === 0) serve();
  const time = SWITCH === "sound-uneven" ? (frame % 53 === 0 ? 6 : 0.5 + random()) : 1;
  ball.vy += 0.4 * time;
  const start = { ...ball };
  let [hasHit, bites] = [false, false];
  if (SWITCH === "tunnelled") {
    // One step for the whole frame. It is kept if it has left the table.
    bites = !step(1) && (Math.abs(ball.x - 200) > 200 || Math.abs(ball.y - 250) > 250);
    if (!bites) Object.assign(ball, start);
  }
  for (let part = 0; part < 100 && !bites; part++) hasHit = step(time / 100) || hasHit;
  if (SWITCH === "phantom" && !hasHit) {
    // The big peg is tested as if its diameter and more were its radius.
    hasHit = bites = measure(table[7]).gap < 70;
  }
  if (bites && lastFrame === FRAMES) {
    console.log("planted at", frame);
    lastFrame = frame + 2;
  }
  // As a game in 32-bit floats would print them.
  const [x, y] = [ball.x, ball.y].map((value) => Math.fround(value + (random() - 0.5) * 1e-4));
  const verdict = SWITCH === "sound-silent" ? "" : `hit: ${hasHit}`;
  console.log(`frame ${frame} ball: { x: ${x}, y: ${y}, radius: ${RADIUS} } velocity: { x: ${ball.vx}, y: ${ball.vy} } ${verdict}`);
}
