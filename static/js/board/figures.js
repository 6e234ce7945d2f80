// Looks after the standing figures: who is in front, which way each faces, and what hides whom.

import "./depth.js";
import "./facing.js";
import "./see-through.js";
import "./tags.js";
