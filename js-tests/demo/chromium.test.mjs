// One process runs them all, so that the site is built once and Chromium starts once.
import "./accessibility.mjs";
import "./edit.mjs";
import "./grids.mjs";
import "./loading.mjs";
import "./play.mjs";
import "./stored.mjs";
import "./views.mjs";
