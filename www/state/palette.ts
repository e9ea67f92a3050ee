// The canvas's colours. The style sheets get them as custom properties, so each is stated once.
import { computed } from "@preact/signals";
import type { Palette } from "../engine/protocol.ts";
import { isDark } from "./settings.ts";

const SEARCH = {
  ramp: [0x6431b5, 0x4a4fcb, 0x2a74c9, 0x1494ad, 0x17a884, 0x4cb556],
  frontier: 0xffc933,
  current: 0xff4d7e,
  path: 0xffffff,
  casing: 0x0b0e17,
  rival: 0xff7043,
  wrong: [0xe0582c, 0x8f0d2a] as [number, number],
  cheapest: 0xc92fae,
  selection: 0x7df3ff,
};

const LIGHT: Palette = {
  ...SEARCH,
  background: 0xedf0f5,
  ground: 0xfdfdff,
  rough: 0xbcc5d8,
  wall: 0x3a4357,
  water: 0xa9d3f5,
  ink: 0x171c29,
  faint: 0x596379,
  accent: 0x2d55dd,
};

const DARK: Palette = {
  ...SEARCH,
  background: 0x0b0e17,
  ground: 0x313b52,
  rough: 0x525e7c,
  wall: 0x000000,
  water: 0x16405f,
  ink: 0xe9edf6,
  faint: 0x97a2b9,
  accent: 0x7cc4ff,
};

export const palette = computed(() => (isDark.value ? DARK : LIGHT));

export const cssColor = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;
