import type { Plugin } from "vite";

/** A Vite plugin that adds the notices file to a site. `names` are packages that get in by another way than its bundle. */
export function siteNotices(names?: string[]): Plugin;
