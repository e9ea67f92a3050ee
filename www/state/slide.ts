// The picture as a slide, with the headline above it, and the step's sentence and the legend below.
// The words and the swatches are read from the page, so that they are the same in every view.
import { ask } from "../engine/client.ts";
import { cssColor, palette } from "./palette.ts";
import { frameRequest, view } from "./stage.ts";

/** Sizes are in CSS pixels, which makes a slide of 1920 by 1080. */
const [WIDTH, HEIGHT, DENSITY] = [1280, 720, 1.5];
const [MARGIN, TOP, LINE, SWATCH] = [24, 56, 26, 14];

type Pen = CanvasRenderingContext2D;

const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
const textOf = (element: Element): string =>
  [...element.childNodes]
    .map((part) => part.textContent?.trim())
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();
const colorsIn = (css: string): string[] => css.match(/(rgba?|color)\(.*?\)/g) ?? [];

function setFont(pen: Pen, size: number, weight = 400): void {
  pen.font = `${weight} ${size}px Inter, system-ui, sans-serif`;
  pen.fillStyle = cssColor(palette.value.ink);
}

/** Draws a swatch as its style has it: a colour or a gradient, and an outline. */
function drawSwatch(pen: Pen, swatch: Element, x: number, y: number): void {
  const [style, twin] = [getComputedStyle(swatch), getComputedStyle(swatch, "::after")];
  const [width, height] = [style.width, style.height].map((side) => 1.2 * Number.parseFloat(side) || SWATCH);
  const [stops, gradient] = [colorsIn(style.backgroundImage), pen.createLinearGradient(x, 0, x + width, 0)];
  for (const [index, color] of stops.entries()) gradient.addColorStop(index / Math.max(1, stops.length - 1), color);
  const border = Number.parseFloat(style.borderTopWidth);
  pen.beginPath();
  pen.roundRect(x, y - height / 2, width, height, style.borderTopLeftRadius === "50%" ? height : 2);
  if (twin.content !== "none") pen.rect(x + width + 4, y - height / 2, width, height);
  pen.strokeStyle = border ? style.borderTopColor : (colorsIn(style.boxShadow)[0] ?? "transparent");
  pen.lineWidth = border || 1;
  pen.globalAlpha = Number(style.opacity);
  for (const paint of [style.backgroundColor, gradient]) {
    pen.fillStyle = paint;
    pen.fill();
  }
  pen.stroke();
  pen.globalAlpha = 1;
}

/** The keys in one centred row, shrunk if they would not fit. */
function drawLegend(pen: Pen, y: number): void {
  setFont(pen, 16);
  const room = 3 * SWATCH;
  const keys = all(".legend .key").map((key) => ({ key, width: room + pen.measureText(textOf(key)).width + MARGIN }));
  const total = keys.reduce((sum, { width }) => sum + width, -MARGIN);
  const scale = Math.min(1, (WIDTH - 2 * MARGIN) / total);
  pen.translate((WIDTH - total * scale) / 2, y);
  pen.scale(scale, scale);
  pen.textAlign = "left";
  for (const { key, width } of keys) {
    const swatch = key.querySelector(".swatch");
    if (swatch) drawSwatch(pen, swatch, swatch.matches(".frontier, .current, .card") ? 1.4 * SWATCH : 4, 0);
    setFont(pen, 16);
    pen.fillText(textOf(key), room, 0);
    pen.translate(width, 0);
  }
}

export async function paintSlide(): Promise<HTMLCanvasElement | undefined> {
  const sentence = all(".one-line, p.narration, .narration > p").slice(0, 1);
  const lines = [...sentence, ...all(".legend .remark:not(.advice), .result [data-testid=dearer]")]
    .map(textOf)
    .filter(Boolean);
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
  write(all(".headline b").map(textOf).join(" "), 0.6 * TOP);
  setFont(pen, 17, 650);
  for (const [index, caption] of all(".pane-caption").entries()) {
    const { x, y, width } = request.frame.panes[index];
    write(textOf(caption), TOP + y / DENSITY + 0.8 * LINE, (x + width / 2) / DENSITY);
  }
  setFont(pen, 18);
  for (const [index, line] of lines.entries()) write(line, bottom + (index + 0.6) * LINE);
  drawLegend(pen, HEIGHT - MARGIN);
  return slide;
}
