// The second half of a double tap is a slip if the first has changed what it would do, and then nothing hears it.
// That is so when another control has come under the finger, on the picture, and on a control marked `data-once`.

const DOUBLE_TAP = { ms: 450, pixels: 24 };

let first: { tap: PointerEvent; control: Element | undefined } | undefined;
let isSlipping = false;

/** Whether the press under way is a slip, for what does not wait for a click. */
export const isSlip = (): boolean => isSlipping;

const controlAt = ({ clientX, clientY }: MouseEvent): Element | undefined =>
  document.elementFromPoint(clientX, clientY)?.closest("a, button, canvas, dialog, label, summary") ?? undefined;

function slips(press: MouseEvent): boolean {
  if (!first || press.timeStamp - first.tap.timeStamp > DOUBLE_TAP.ms) return false;
  const { tap, control } = first;
  if (control?.matches("[data-once]") && controlAt(press) === control) return true;
  const isNear = Math.hypot(press.clientX - tap.clientX, press.clientY - tap.clientY) < DOUBLE_TAP.pixels;
  return isNear && (controlAt(tap) !== control || !!control?.matches("canvas"));
}

/** Shows that a button will not answer a finger for a moment. */
function rest(button: Element): void {
  button.ariaDisabled = "true";
  setTimeout(() => (button.ariaDisabled = null), DOUBLE_TAP.ms);
}

function on<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, listener, true);
}

on("pointerdown", (event) => (isSlipping = event.pointerType !== "mouse" && slips(event)));

// The system counts a mouse's clicks, by the user's own settings. Not every browser counts taps.
on("mousedown", (event) => {
  if (first?.tap.pointerType === "mouse") isSlipping ||= event.detail > 1 && slips(event);
  if (isSlipping) event.preventDefault();
});

on("pointerup", (tap) => {
  if (!isSlipping) first = { tap, control: controlAt(tap) };
});

for (const type of ["pointercancel", "keydown"] as const) on(type, () => (isSlipping = false));

on("click", (event) => {
  // A click from the keyboard has no `detail`.
  if (event.detail === 0) return;
  if (isSlipping) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (first?.control?.matches("[data-once]") && first.tap.pointerType !== "mouse") {
    rest(first.control);
  }
  isSlipping = false;
});
