// The keyboard. One table both handles the keys and lists them.
import { signal } from "@preact/signals";
import type { Words } from "../i18n/en.ts";
import type { Pair } from "../state/camera.ts";
import type { Playback } from "../state/playback.ts";
import { embedded, presenting } from "../state/settings.ts";
import { fit, view, zoomBy } from "../state/stage.ts";
import { explaining, showTree } from "../state/view.ts";
import type { Tool } from "./gestures.ts";

export const listingKeys = signal(false);

interface Shortcut {
  name: keyof Words["keys"];
  /** As they are shown, and as `nameOf` gives them. */
  keys: string[];
  run(which: number, tool: Tool): void;
}

const DIRECTIONS: Pair[] = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
];

const playback = (): Playback => view.value.playback;
const sign = (which: number): number => (which === 0 ? -1 : 1);

/** A presenter's clicker sends Page Down, and means one step. */
const pageOfSteps = (): number => (presenting.value || embedded.value ? 1 : Math.ceil(playback().length.value / 20));

function changeSpeed(which: number): void {
  const { speed, speeds } = playback();
  speed.value = speeds.value[speeds.value.indexOf(speed.value) + sign(which)] ?? speed.value;
}

function escapeAll(): void {
  if (view.value.selected.value === undefined) presenting.value = false;
  view.value.selected.value = undefined;
}

export const SHORTCUTS: Shortcut[] = [
  { name: "play", keys: ["Space"], run: () => playback().toggle(playback().direction.value || 1) },
  { name: "reverse", keys: ["R"], run: () => playback().toggle(-1) },
  { name: "step", keys: ["←", "→"], run: (which) => playback().seek(playback().step.value + sign(which)) },
  {
    name: "leap",
    keys: ["PageUp", "PageDown"],
    run: (which) => playback().seek(playback().step.value + sign(which) * pageOfSteps()),
  },
  { name: "ends", keys: ["Home", "End"], run: (which) => playback().seek(which * playback().length.value) },
  { name: "speed", keys: ["[", "]"], run: changeSpeed },
  {
    name: "zoom",
    keys: ["+", "-", "0"],
    run: (which) => (which === 2 ? fit() : zoomBy(which === 0 ? 2 : 1 / 2)),
  },
  {
    name: "inspect",
    keys: ["Shift ←", "Shift ↑", "Shift →", "Shift ↓"],
    run: (which, tool) => tool.nudge(DIRECTIONS[which]),
  },
  { name: "act", keys: ["Enter"], run: (_, tool) => tool.act() },
  {
    name: "undo",
    keys: ["Ctrl Z", "Ctrl Shift Z"],
    run: (which) => view.value.travel(which === 0 ? "undo" : "redo"),
  },
  { name: "explain", keys: ["E"], run: () => (explaining.value = !explaining.value) },
  { name: "tree", keys: ["T"], run: () => (showTree.value = !showTree.value) },
  { name: "present", keys: ["P"], run: () => (presenting.value = !presenting.value) },
  { name: "escape", keys: ["Escape"], run: escapeAll },
  { name: "help", keys: ["?"], run: () => (listingKeys.value = true) },
];

const NAMES: Record<string, string> = {
  " ": "Space",
  "=": "+",
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  BracketLeft: "[",
  BracketRight: "]",
};

export function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a Cyrillic layout a letter is known by where its key is.
  const place = /^\p{Script=Cyrillic}$/u.test(key) ? code.replace("Key", "") : key;
  const name = NAMES[place] ?? (place.length === 1 ? place.toUpperCase() : place);
  const isShifted = shiftKey && (key.startsWith("Arrow") || ctrlKey || metaKey);
  return (ctrlKey || metaKey ? "Ctrl " : "") + (isShifted ? "Shift " : "") + name;
}

/** Whether the focused control needs this key for itself. */
function isTaken(target: Element, name: string): boolean {
  if (target.closest("dialog, textarea, .pager, input:not([type=range], [type=radio], [type=checkbox], [type=file])"))
    return true;
  // A list is searched by typing. It keeps the focus once used, so it leaves the other keys to playback.
  if (target instanceof HTMLSelectElement && /^[\p{L}\d]$/u.test(name)) return true;
  if (name === "Enter") return !target.matches("canvas");
  return name === "Space" && target.matches("button, summary, [type=checkbox], [type=file]");
}

/** Any key makes the focus visible, even on a button that was clicked. A shortcut shows no wish for that control. */
function markShortcut(isShortcut: boolean): void {
  document.documentElement.classList.toggle("after-shortcut", isShortcut);
}

export function listenForKeys(tool: Tool): () => void {
  function onKey(event: KeyboardEvent): void {
    const name = nameOf(event);
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(name));
    const applies = !!shortcut && !event.altKey && !isTaken(event.target as Element, name);
    if (!["Shift", "Control", "Meta"].includes(event.key)) markShortcut(applies);
    if (!applies) return;
    event.preventDefault();
    shortcut.run(shortcut.keys.indexOf(name), tool);
  }
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
