// One figure, as a reader meets it.

import { frames } from "./chromium.js";

export class Figure {
  constructor(page, index = 0) {
    this.page = page;
    this.element = page.locator("overlap-figure").nth(index);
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
    // A narrow figure has more room above and below its view.
    const top = box.width < 520 ? box.y + (box.height - 480 * scale) / 2 : box.y;
    return { x: box.x + x * scale, y: top + (480 - y) * scale };
  }

  async dragByMouse(from, to) {
    const [start, end] = [await this.place(from), await this.place(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
    await frames(this.page);
  }

  /** The touches enter as a screen's do, so the browser decides whether they scroll. */
  async dragByFinger(from, to) {
    const [start, end] = [await this.place(from), await this.place(to)];
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", start);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch("touchMove", { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) });
    }
    await touch("touchEnd");
    await frames(this.page);
  }
}
