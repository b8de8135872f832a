/** A seeded stream of numbers from 0 to 1 (Park and Miller), which shares no code with Kerf's own. */
export function randomStream(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const between = (low, high) => low + (high - low) * next();
  const vector = (low, high) => [between(low, high), between(low, high), between(low, high)].map(Math.fround);
  const direction = () => {
    const [z, angle] = [between(-1, 1), between(0, 2 * Math.PI)];
    return [Math.sqrt(1 - z * z) * Math.cos(angle), Math.sqrt(1 - z * z) * Math.sin(angle), z].map(Math.fround);
  };
  return { next, between, vector, direction, pick: (items) => items[Math.floor(next() * items.length)] };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
