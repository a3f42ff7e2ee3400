// The Play view.

import { oldView } from "../old/mount.js";

export const Play = oldView("play");
