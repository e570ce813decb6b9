// All the browser tests, in one process, so that they share one server and one Chromium.

import "./playing.js";
import "./saves.js";
import "./keeping.js";
import "./results.js";
import "./layout.js";
import "./language.js";
import "./other-browsers.js";
