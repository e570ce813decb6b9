// What a mouse or a finger needs that a keyboard does not.

let isPointing = false;

/** @param {HTMLElement} input The text box for the guess. */
export function listenToPointer(input) {
  const capture = { capture: true };
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(
      type,
      () => {
        isPointing = type === "pointerdown";
      },
      capture,
    );
  }
  // After a click on any control, the Enter key should play the guess and not press that control again.
  window.addEventListener("click", (event) => {
    const isControl = event
      .composedPath()
      .some((it) => it instanceof Element && it.matches("a, button, input"));
    if (isPointing && isControl) input.focus({ preventScroll: true });
  });

  // The first press of a double press can put another control under the pointer. So the second press
  // counts only if both are on the keys and the text box, or both are on Undo.
  let first = /** @type {Element | null} */ (null);
  const dropSecondPress = (/** @type {MouseEvent} */ event) => {
    const control = /** @type {Element} */ (event.target).closest("form, textarea, #undo");
    if (event.detail < 2) first = control;
    else if (!control || control !== first) {
      event.preventDefault();
      event.stopPropagation();
      // The press has already moved the focus to a button, where Enter would press it again.
      if (document.activeElement?.matches("#dock button")) input.focus({ preventScroll: true });
    }
  };
  window.addEventListener("click", dropSecondPress, capture);
}
