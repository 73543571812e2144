/** Every format that `formatPosition` writes. */
export const FORMAT_IDS = ["line", "grid", "pencilmarks", "hodoku", "solo", "json", "fpuzzles", "packed"] as const;
