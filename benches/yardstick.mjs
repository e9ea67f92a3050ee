// The stated baseline for grid searches: a tight typed-array Dijkstra with a ring of buckets.
// It returns the corner-to-corner cost of a grid of digits 1-9 and records nothing.
// docs/performance.md says how it compares with the fastest published solvers.
// biome-ignore-all lint/complexity/noCommaOperator lint/suspicious/noAssignInExpressions: a baseline must stay as it was measured

/** @param {Uint8Array} cells row-major entry costs, each 1-9 */
export function yardstick(cells, width, height) {
  const stride = width + 2;
  const unseen = new Uint8Array(stride * (height + 2));
  for (let y = 0; y < height; y++) unseen.set(cells.subarray(y * width, (y + 1) * width), (y + 1) * stride + 1);

  const room = 4 * (width + height) + 16;
  const queue = new Int32Array(16 * room);
  const ends = Int32Array.from({ length: 16 }, (_, bucket) => bucket * room);
  const goal = height * stride + width;
  queue[ends[0]++] = stride + 1;
  unseen[stride + 1] = 0;

  for (let distance = 0; ; distance++) {
    const first = (distance & 15) * room;
    const last = ends[distance & 15];
    if (last - first > room) throw new RangeError("the yardstick is sized for random caves");
    for (let at = first; at < last; at++) {
      const cell = queue[at];
      if (cell === goal) return distance;
      let next, cost;
      if ((cost = unseen[(next = cell - 1)])) ((unseen[next] = 0), (queue[ends[(distance + cost) & 15]++] = next));
      if ((cost = unseen[(next = cell + 1)])) ((unseen[next] = 0), (queue[ends[(distance + cost) & 15]++] = next));
      if ((cost = unseen[(next = cell - stride)])) ((unseen[next] = 0), (queue[ends[(distance + cost) & 15]++] = next));
      if ((cost = unseen[(next = cell + stride)])) ((unseen[next] = 0), (queue[ends[(distance + cost) & 15]++] = next));
    }
    ends[distance & 15] = first;
  }
}
