// The picture as a slide, with the headline above it, and the step's sentence and the legend below.
import { ask } from "../engine/client.ts";
import { words } from "../i18n/index.ts";
import { download } from "../state/files.ts";
import { tell } from "../state/notices.ts";
import { cssColor, palette } from "../state/palette.ts";
import { frameRequest, view } from "../state/stage.ts";
import type { Commentary, Key } from "./commentary.ts";

/** Sizes are in CSS pixels, which makes a slide of 1920 by 1080. */
const [WIDTH, HEIGHT, DENSITY] = [1280, 720, 1.5];
const [MARGIN, TOP, LINE, SWATCH, TWIN_GAP] = [24, 56, 26, 14, 4];

type Pen = CanvasRenderingContext2D;

const colorsIn = (css: string): string[] => css.match(/(rgba?|color)\(.*?\)/g) ?? [];

function setFont(pen: Pen, size: number, weight = 400): void {
  pen.font = `${weight} ${size}px Inter, system-ui, sans-serif`;
  pen.fillStyle = cssColor(palette.value.ink);
}

/** Draws a key's swatch as the style sheet has it: a colour or a gradient, and an outline. It ends at `right`. */
function drawSwatch(pen: Pen, { mark, style: properties = {} }: Key, right: number): void {
  const swatch = document.body.appendChild(Object.assign(document.createElement("i"), { className: `swatch ${mark}` }));
  for (const [name, value] of Object.entries(properties)) swatch.style.setProperty(name, value);
  const [style, twin] = [getComputedStyle(swatch), getComputedStyle(swatch, "::after")];
  const [width, height] = [style.width, style.height].map((side) => 1.2 * Number.parseFloat(side) || SWATCH);
  const hasTwin = twin.content !== "none";
  const x = right - (hasTwin ? 2 * width + TWIN_GAP : width);
  const [stops, gradient] = [colorsIn(style.backgroundImage), pen.createLinearGradient(x, 0, x + width, 0)];
  for (const [index, color] of stops.entries()) gradient.addColorStop(index / Math.max(1, stops.length - 1), color);
  const border = Number.parseFloat(style.borderTopWidth);
  pen.beginPath();
  pen.roundRect(x, -height / 2, width, height, style.borderTopLeftRadius === "50%" ? height : 2);
  if (hasTwin) pen.rect(right - width, -height / 2, width, height);
  pen.strokeStyle = border ? style.borderTopColor : (colorsIn(style.boxShadow)[0] ?? "transparent");
  pen.lineWidth = border || 1;
  pen.globalAlpha = Number(style.opacity);
  for (const paint of [style.backgroundColor, gradient]) {
    pen.fillStyle = paint;
    pen.fill();
  }
  pen.stroke();
  pen.globalAlpha = 1;
  swatch.remove();
}

/** The keys in one centred row, shrunk if they would not fit. */
function drawLegend(pen: Pen, legend: Key[], y: number): void {
  setFont(pen, 16);
  const room = 3 * SWATCH;
  const keys = legend.map((key) => {
    const text = key.value === undefined ? key.label : `${key.label} ${words.value.n(key.value)}`;
    return { key, text, width: room + pen.measureText(text).width + MARGIN };
  });
  const total = keys.reduce((sum, { width }) => sum + width, -MARGIN);
  const scale = Math.min(1, (WIDTH - 2 * MARGIN) / total);
  pen.translate((WIDTH - total * scale) / 2, y);
  pen.scale(scale, scale);
  pen.textAlign = "left";
  for (const { key, text, width } of keys) {
    if (key.mark) drawSwatch(pen, key, room - SWATCH / 2);
    setFont(pen, 16);
    pen.fillText(text, room, 0);
    pen.translate(width, 0);
  }
}

async function paintSlide(commentary: Commentary): Promise<HTMLCanvasElement | undefined> {
  // All is read before the picture is awaited, so that it is of the same step.
  const [[headline] = [""], panes = [], keys] = [commentary.headline(), commentary.panes?.(), commentary.keys()];
  const lines = [commentary.sentence?.() ?? "", ...commentary.conclusions()].filter(Boolean);
  const bottom = HEIGHT - (lines.length + 1) * LINE - MARGIN;
  const request = frameRequest(view.value.playback.step.value, 1, [WIDTH, bottom - TOP], DENSITY);
  if (!request) return undefined;
  const { bitmap } = await ask((engine) => engine.frame(request));

  const slide = Object.assign(document.createElement("canvas"), { width: WIDTH * DENSITY, height: HEIGHT * DENSITY });
  const pen = slide.getContext("2d") as Pen;
  pen.fillStyle = cssColor(palette.value.background);
  pen.fillRect(0, 0, slide.width, slide.height);
  pen.drawImage(bitmap, 0, TOP * DENSITY);
  bitmap.close();
  pen.scale(DENSITY, DENSITY);
  [pen.textAlign, pen.textBaseline] = ["center", "middle"];
  const write = (text: string, y: number, x = WIDTH / 2): void => pen.fillText(text, x, y, WIDTH - 2 * MARGIN);

  setFont(pen, 24, 650);
  write(headline, 0.6 * TOP);
  setFont(pen, 17, 650);
  for (const [index, caption] of (panes.length > 1 ? panes : []).entries()) {
    const { x, y, width } = request.frame.panes[index];
    const [text, across, down] = [caption.join(" "), (x + width / 2) / DENSITY, TOP + y / DENSITY + 0.8 * LINE];
    // A picture that is zoomed in runs under its caption.
    const span = pen.measureText(text).width + MARGIN;
    pen.fillStyle = cssColor(palette.value.background);
    pen.fillRect(across - span / 2, down - LINE / 2, span, LINE);
    setFont(pen, 17, 650);
    write(text, down, across);
  }
  setFont(pen, 18);
  for (const [index, line] of lines.entries()) write(line, bottom + (index + 0.6) * LINE);
  drawLegend(
    pen,
    keys.filter((key) => !!key),
    HEIGHT - MARGIN,
  );
  return slide;
}

export async function exportSlide(commentary: Commentary): Promise<void> {
  const slide = await paintSlide(commentary).catch(tell);
  slide?.toBlob((picture) => picture && download(picture, "pathscope.png"));
}
