// The other half of the tests in Chromium: see playing.test.mjs.
import "./edit.mjs";
import "./grids.mjs";
import "./stored.mjs";
