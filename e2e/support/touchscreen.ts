/** Touches that enter the browser as a screen's do, so that it may scroll or zoom by them. */
export class Touchscreen {
  static async on(page) {
    return Object.assign(new Touchscreen(), { cdp: await page.context().newCDPSession(page) });
  }

  async send(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Puts a finger down and draws it through the other points. It stays down. */
  async drag(from, ...points) {
    await this.send("touchStart", from);
    for (const point of points) await this.send("touchMove", point);
  }

  async lift() {
    await this.send("touchEnd");
  }

  async swipe(...points) {
    await this.drag(...points);
    await this.lift();
  }

  /** A swipe that is stamped as a fast one, however slowly the machine sends it. */
  async flick(...points) {
    const start = Date.now() / 1000;
    for (const [index, point] of [...points, null].entries()) {
      await this.cdp.send("Input.dispatchTouchEvent", {
        type: index === 0 ? "touchStart" : point ? "touchMove" : "touchEnd",
        touchPoints: point ? [{ x: point[0], y: point[1] }] : [],
        timestamp: start + index * 0.01,
      });
    }
  }

  async spread([x, y]) {
    const apart = (gap) => [-gap, gap].map((offset) => [x + offset, y]);
    await this.send("touchStart", ...apart(20));
    for (const gap of [50, 90, 140]) await this.send("touchMove", ...apart(gap));
    await this.lift();
  }
}
