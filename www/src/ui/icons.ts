import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const LENS = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5l5 5";

/** Strokes on a 24-unit square. */
const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.2",
  back: "m14.5 6-6 6 6 6",
  branch: "M12 21v-8L6 6M12 13l6-7M5 10V5h5M19 10V5h-5",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14",
  erase: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
  file: "M6 3h8l5 5v13H6zM13.5 3.5v5h5",
  forward: "m9.5 6 6 6-6 6",
  grid: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  info: `${RING}M12 11v5.5M12 7.7v.2`,
  keyboard: "M2.5 6h19v12h-19zM6.5 10h.1M10.2 10h.1M13.8 10h.1M17.4 10h.1M8 14.3h8",
  link: "m9.5 14.5 5-5M11 7l1.7-1.7a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.7 1.7a4.2 4.2 0 0 1-6-6L7 11",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  moon: "M20 14.5A8.3 8.3 0 0 1 9.5 4 8.3 8.3 0 1 0 20 14.5z",
  notes: "M4 4h16v16H4zM8.5 8.5h.1M12 8.5h.1M15.5 8.5h.1M8.5 12h.1M15.5 12h.1M8.5 15.5h.1M12 15.5h.1",
  pause: "M9 6v12M15 6v12",
  play: "M8 5.5v13L18.5 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  redo: "m15 5 4.5 4.5L15 14M19 9.5H9.5a5 5 0 0 0 0 10H13",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  tick: `${RING}M8 12.3l2.8 2.8L16 9.5`,
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 14v6M8 20h8",
  undo: "M9 5 4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H11",
  zoomIn: `${LENS}M7.5 10.5h6M10.5 7.5v6`,
  zoomOut: `${LENS}M7.5 10.5h6`,
};

/** The icons that there are. */
export type IconName = keyof typeof PATHS;

/** A decorative icon in the colour of its text. */
export function icon(name: IconName): SVGSVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
