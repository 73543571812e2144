// Written from Rust by `npm run generate`. Don't edit it.
export const VALUES = 0;
export const SECOND = 256;
export const NOTES = 512;
export const REST = 1024;
export const SCRATCH = 3072;
export const MAX_WORK = 3156;
export const RULES = 3160;
export const EXCHANGE_BYTES = 13424;
export const DIGITS_SHIFT = 8;
export const WRONG_VALUE = 254;
export const MISSING_NOTE = 255;
export const LOWEST_SIZE = 4;
export const HIGHEST_SIZE = 16;
