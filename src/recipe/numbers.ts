export const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

/** Half the surface area of a box with these sides. */
export const halfArea = (x: number, y: number, z: number) => x * y + y * z + z * x;
