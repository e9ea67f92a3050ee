// The colours of a board's regions, and of a trip's legs.
import { computed } from "@preact/signals";
import { cssColor } from "../../state/palette.ts";
import { isDark } from "../../state/settings.ts";

/** Neighbours differ in hue and in lightness, and each can carry a number in the background's colour. */
export const legColors = computed(() =>
  isDark.value
    ? [0xe9edf6, 0x6cb8ff, 0xffb347, 0x4fdc9a, 0xff7eb6, 0xf2e55c, 0xb9a0ff, 0x4fe0e6]
    : [0x2b3245, 0x1f5fe0, 0xc85a00, 0x08804f, 0xd01c74, 0x997300, 0x7434d6, 0x007f94],
);

export const legStyle = (leg: number): Record<string, string> => ({
  "--leg": cssColor(legColors.value[leg % legColors.value.length]),
});

const REGION_COLORS: Record<string, number> = {
  pink: 0xff8fc0,
  blue: 0x5fb0ff,
  purple: 0xb48cff,
  green: 0x55cf80,
  orange: 0xff9d45,
  yellow: 0xf5dc4a,
  brown: 0xc19470,
};

/** A colour for each region: its own if it is named after one. */
export function regionColors(regions: string[]): number[] {
  const colors = Object.values(REGION_COLORS);
  return regions.map((name, index) =>
    Object.hasOwn(REGION_COLORS, name) ? REGION_COLORS[name] : colors[index % colors.length],
  );
}
