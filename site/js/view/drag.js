/** A pointer that moves less than this is clicking, not dragging. */
const dragThresholdPx = 5;

/**
 * Follows a pointer from when it starts to drag until it is released, or Escape is pressed.
 * @param {PointerEvent} start
 * @param {HTMLElement} area It captures the pointer.
 * @param {(x: number, stepPx: number) => void} move
 * @param {(dropped: boolean) => void} [end] Its argument is false if the drag was cancelled.
 */
export function followDrag(start, area, move, end) {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  let x = start.clientX;

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (event.pointerId !== start.pointerId || !area.isConnected) return;
    if (x === start.clientX && Math.abs(event.clientX - x) < dragThresholdPx) return;
    area.setPointerCapture(event.pointerId); // What was pressed may scroll away, and must get no click.
    move(event.clientX, event.clientX - x);
    x = event.clientX;
  }

  /** @param {boolean} dropped */
  function finish(dropped) {
    listeners.abort();
    end?.(dropped);
  }

  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", () => finish(true), options);
  addEventListener("pointercancel", () => finish(false), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && finish(false), options);
}
