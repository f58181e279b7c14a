// One figure, as a reader meets it.

import { setTimeout as sleep } from "node:timers/promises";

import { frames } from "./chromium.js";

export class Figure {
  /** `which` is its place among the page's figures, or the name of its lesson in the course. */
  constructor(page, which = 0) {
    this.page = page;
    this.element = typeof which === "string" ? page.locator(`#${which} overlap-figure`) : page.locator("overlap-figure").nth(which);
    this.canvas = this.element.locator("canvas");
  }

  reading() {
    return this.element.evaluate(({ pair, overlap }) => ({ pair, overlap }));
  }

  async pair() {
    return (await this.reading()).pair;
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  async pixels() {
    await frames(this.page);
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  /** Judged by what is painted. */
  async scheme() {
    await frames(this.page, 6);
    const [, green] = await this.canvas.evaluate((canvas) => [...canvas.getContext("2d").getImageData(5, 5, 1, 1).data]);
    return green > 128 ? "light" : "dark";
  }

  /** Where a point of the default view, 800 by 480 with y up, is in the window. */
  async place([x, y]) {
    const box = await this.canvas.boundingBox();
    const scale = box.width / 800;
    // On a phone, a lesson or a padded picture has more room above and below its view.
    const hasRoom = await this.element.evaluate(
      (figure) => figure.hasAttribute("lesson") || [...figure.children].some((picture) => getComputedStyle(picture).paddingTop !== "0px"),
    );
    const top = hasRoom ? box.y + (box.height - 480 * scale) / 2 : box.y;
    return { x: box.x + x * scale, y: top + (480 - y) * scale };
  }

  /** `along` is called at each step of the way. */
  async dragByMouse(from, to, along) {
    const [start, end] = [await this.place(from), await this.place(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    for (const { x, y } of stepsBetween(start, end, along ? 16 : 4)) {
      await this.page.mouse.move(x, y);
      if (along) await frames(this.page, 2).then(along);
    }
    await this.page.mouse.up();
    await frames(this.page);
  }

  /** The touches enter as a screen's do, so the browser decides whether they scroll. `rest` is in milliseconds. */
  async swipe(from, to, rest = 0) {
    const [start, end] = [await this.place(from), await this.place(to)];
    const screen = await this.page.context().newCDPSession(this.page);
    // Each touch has its own time, as on a real screen, however busy the machine is.
    let milliseconds = Date.now() - 16;
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (milliseconds += 16) / 1000 });
    await touch("touchStart", start);
    await sleep(rest);
    milliseconds += rest;
    for (const place of stepsBetween(start, end, 4)) await touch("touchMove", place);
    // The finger stops before it lifts, so the page does not roll on.
    milliseconds += 100;
    await touch("touchEnd");
    await frames(this.page);
  }

  dragByFinger(from, to) {
    return this.swipe(from, to, 400);
  }

  async tap(at) {
    const { x, y } = await this.place(at);
    await this.page.touchscreen.tap(x, y);
  }

  hint() {
    return this.element.locator(".hint:visible");
  }

  /** By its place in the list, counted from 0. */
  async choosePreset(index) {
    await this.element.getByRole("combobox").selectOption({ index });
    await frames(this.page);
  }
}

function stepsBetween(start, end, count) {
  const along = (side, step) => start[side] + ((end[side] - start[side]) * (step + 1)) / count;
  return Array.from({ length: count }, (_, step) => ({ x: along("x", step), y: along("y", step) }));
}
