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

export default defineConfig({
  plugins: [withoutTransitions, viteSingleFile()],
  build: { emptyOutDir: false, modulePreload: false },
});
