/**
 * Makes a double click on a button or a link count once. Its second click would do the thing twice,
 * or hit whatever has just come under the pointer. A button that is meant to be pressed in quick
 * succession opts out with `data-repeats`.
 */
export function ignoreDoubleClicks(): void {
  addEventListener(
    "click",
    (event) => {
      if (event.detail === 2 && (event.target as Element).closest("a,button:not([data-repeats])")) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
}
