// A game pad for the tests, which Chromium has no way to emulate.

/**
 * Its south button is down while `window.isSouthDown`.
 * @param {import("playwright-core").Page} page
 */
export function plugInPad(page) {
  return page.addInitScript(() => {
    const own = (/** @type {Function} */ kind, /** @type {object} */ values) =>
      Object.create(kind.prototype, Object.getOwnPropertyDescriptors(values));
    const button = (/** @type {boolean} */ pressed) => own(GamepadButton, { pressed, value: Number(pressed) });
    navigator.getGamepads = () => [
      own(Gamepad, {
        ...{
          id: "Pad",
          index: 0,
          connected: true,
          mapping: "standard",
          timestamp: performance.now(),
          vibrationActuator: null,
        },
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, (_, index) => button(index === 0 && Boolean(window.isSouthDown))),
      }),
    ];
  });
}
