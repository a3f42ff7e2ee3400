// The Solve view.

import { oldView } from "../old/mount.js";

export const Solve = oldView("solve");
