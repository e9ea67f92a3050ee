// The colours of a board's regions.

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
