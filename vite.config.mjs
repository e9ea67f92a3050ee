import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/**
 * d3-zoom imports d3-transition only to animate, which the camera never does. Leaving it out saves 7 KB.
 * @type {import("vite").Plugin}
 */
const withoutTransitions = {
  name: "without-d3-transition",
  enforce: "pre",
  resolveId: (id) => (id === "d3-transition" ? "\0d3-transition" : null),
  load: (id) => (id === "\0d3-transition" ? "export function interrupt() {}" : null),
};

/**
 * The engine goes in the page as data. Inside the worker's script it would be parsed as JavaScript twice.
 * @type {import("vite").Plugin}
 */
const withEngine = {
  name: "with-engine",
  transformIndexHtml() {
    const children = readFileSync("pkg/binary.js", "utf8").split('"')[1];
    return [{ tag: "script", attrs: { id: "engine", type: "text/plain" }, children, injectTo: "body" }];
  },
};

export default defineConfig({
  plugins: [withoutTransitions, withEngine, viteSingleFile()],
  // The oldest browsers that index.html names. The `lib` of tsconfig.json keeps out built-ins that they lack.
  build: { target: ["safari16.4", "ios16.4", "chrome111", "firefox121"], emptyOutDir: false, modulePreload: false },
});
