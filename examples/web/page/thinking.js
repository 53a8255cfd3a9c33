// Lets the solver work for a part of each frame, so that the page stays alive with no worker.

const STEPS_IN_A_SLICE = 500;
const MILLISECONDS_IN_A_FRAME = 8;

let nextFrame = 0;

/** Drops any earlier thinking, and thinks about this game. Calls `report(busy)` every frame. */
export function thinkAbout(game, report) {
  function think() {
    const end = performance.now() + MILLISECONDS_IN_A_FRAME;
    let busy = true;
    while (busy && performance.now() < end) {
      busy = game.think(STEPS_IN_A_SLICE);
    }
    if (busy) nextFrame = requestAnimationFrame(think);
    report(busy);
  }

  cancelAnimationFrame(nextFrame);
  think();
}
