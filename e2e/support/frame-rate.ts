/**
 * With no GPU, an animated board at 60 frames a second takes half a core, even while a test only
 * waits. So a page draws 5 frames a second, unless a test counts its frames on a stopped clock.
 */
export function throttleFrames(pageOrContext) {
  return pageOrContext.addInitScript(() => {
    const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
    window.requestAnimationFrame = (draw) =>
      window.hasFullFrameRate ? request(draw) : -setTimeout(() => draw(performance.now()), 200);
    window.cancelAnimationFrame = (id) => (id < 0 ? clearTimeout(-id) : cancel(id));
  });
}

export function setFullFrameRate(page, isFull) {
  return page.evaluate((value) => (window.hasFullFrameRate = value), isFull);
}
