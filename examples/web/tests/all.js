// All the browser tests, in one process, so that they share one server and one Chromium.

import "./playing.js";
import "./typing.js";
import "./focus.js";
import "./saves.js";
import "./tabs.js";
import "./addresses.js";
import "./keeping.js";
import "./results.js";
import "./layout.js";
import "./language.js";
import "./other-browsers.js";
