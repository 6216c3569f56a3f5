const BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
const FRAME_MS = 16;

/** Stands in for `navigator.getGamepads`. The page reads each change in one frame of its clock. */
export class Gamepads {
  static async on(app) {
    await app.page.addInitScript(() => {
      window.pads = [null, null, null, null];
      window.padReads = 0;
      navigator.getGamepads = () => (window.padReads++, window.pads);
    });
    return Object.assign(new Gamepads(), { app, page: app.page });
  }

  async plug(index) {
    const reads = await this.page.evaluate((index) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      window.pads[index] = { index, connected: true, buttons, axes: [0, 0, 0, 0] };
      dispatchEvent(new Event("gamepadconnected"));
      return window.padReads;
    }, index);
    await this.page.waitForFunction((before) => window.padReads > before, reads);
  }

  async unplug(index) {
    await this.page.evaluate((index) => (window.pads[index] = null), index);
    await this.app.wait(FRAME_MS);
  }

  async tilt(index, ...axes) {
    await this.page.evaluate(([index, axes]) => (window.pads[index].axes = axes), [index, axes]);
    await this.app.wait(FRAME_MS);
  }

  async press(index, ...names) {
    for (const name of names) {
      for (const pressed of [true, false]) {
        await this.page.evaluate(
          ([index, button, pressed]) => (window.pads[index].buttons[button] = { pressed }),
          [index, BUTTONS[name], pressed],
        );
        await this.app.wait(FRAME_MS);
      }
    }
  }
}
