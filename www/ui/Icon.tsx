import type { JSX } from "preact";

/** Outlines on a 24 by 24 grid. A leading `!` fills the shape too. */
const SHAPES = {
  start: "!M6 6v12M18 6.5v11L9.5 12z",
  back: "M14.5 6l-6 6 6 6",
  reverse: "!M16.5 6v12l-10-6z",
  play: "!M8 5.5v13l11-6.5z",
  pause: "!M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  forward: "M9.5 6l6 6-6 6",
  end: "!M18 6v12M6 6.5v11l8.5-5.5z",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V5h5M20 9V5h-5M4 15v4h5M20 15v4h-5",
  table: "M4 5h16v14H4zM4 10h16M10 5v14",
  copy: "M9 9h10v11H9zM15 6V4H5v11h1",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M7 7l10 10M17 7L7 17",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 3v1M12 20v1M3 12h1M20 12h1M5.6 5.6l.7.7M17.7 17.7l.7.7M5.6 18.4l.7-.7M17.7 6.3l.7-.7",
  moon: "M19.5 14.5A8 8 0 019.5 4.5a8 8 0 1010 10z",
  present: "M3 5h18M5 5v10h14V5M12 15v2l-3 3M12 17l3 3",
  keys: "M3 7h18v11H3zM7 11h.01M11 11h.01M15 11h.01M17.5 11h.01M8 14.5h8",
  share: "M12 15V4M8 7.5L12 4l4 3.5M5 12v8h14v-8",
  gallery: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  file: "M4 19V6h6l2 2h8v11z",
  dice: "M5 5h14v14H5zM9 9h.01M15 9h.01M12 12h.01M9 15h.01M15 15h.01",
  explain: "M4 5h16v11H11l-4 4v-4H4zM8 9h8M8 12.5h5",
  tree: "M12 20v-8M12 15L6 10V5M12 12l6-4V4M12 12V5M6 10H3",
  train: "M6 4h12v12H6zM6 11h12M9 16l-2 4M15 16l2 4",
  road: "M8 4L5 20M16 4l3 16M12 5v2M12 11v2M12 17v2",
  timeline: "M3 12h8M17 12h4M14 9a3 3 0 100 6 3 3 0 000-6zM3 9v6M21 9v6",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
};

export type IconName = keyof typeof SHAPES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  const shape = SHAPES[name];
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape.replace("!", "")} fill={shape.startsWith("!") ? "currentColor" : "none"} />
    </svg>
  );
}
