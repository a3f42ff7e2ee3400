// The Print view.

import { oldView } from "../old/mount.js";

export const Print = oldView("print");
