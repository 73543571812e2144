// Half of the tests in Chromium. Each half builds the site once, and has a browser and a clipboard of its own.
import "./accessibility.mjs";
import "./loading.mjs";
import "./play.mjs";
import "./views.mjs";
