// Rendering: Preact, with htm's templates for JSX, so that there is no build step.
// Whatever a template is given enters the page as text, never as markup.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { createContext, Fragment, render } from "../vendor/preact.js";
export { useContext, useEffect, useErrorBoundary, useId, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";

export const html = htm.bind(h);

/** classes({ tile: true, changed: false }) is "tile". */
export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");
