/** Few people have a gamepad, so its code is fetched only when one shows up. */
export function watchForGamepads(): void {
  const begin = (): void => void import("./gamepad.ts").then(({ pollGamepads }) => pollGamepads());
  addEventListener("gamepadconnected", begin);
  // Over plain http there may be no such function.
  if ("getGamepads" in navigator && navigator.getGamepads().some(Boolean)) begin();
}
