// Messages: a notice, and the status of a job that asks the app.

import { classes, html, useLayoutEffect, useRef } from "../core/html.js";

const UNUSABLE = "Part of this link or form cannot be used. If it is a link, it may have been cut short.";

/** Its children are buttons that act on it. An error scrolls into view. */
export function Notice({ text, error = false, children }) {
  const box = useRef();
  useLayoutEffect(() => {
    if (error) box.current.scrollIntoView({ block: "nearest" });
  }, [error, text]);
  return html`
    <div ref=${box} class=${classes({ notice: true, error })}>
      <p>${text}</p>
      <div class="chips">${children}</div>
    </div>`;
}

/** For screen readers alone. Put it in a live region, such as Status. */
export const Whisper = ({ children }) => html`<p class="unseen">${children}</p>`;

/**
 * A live region for one `useAsking`: its work, else its refusal, else the children.
 * `explain(refusal)` may give better words than the app's, and `offers(refusal)` buttons for a way on.
 */
export function Status({ of: asking, explain, offers, children, ...attributes }) {
  const { busy, progress, refusal, retry } = asking;
  const working = busy && html`<p class="working">${progress || "Working…"}</p>`;
  const refused = refusal && html`
    <${Notice} error text=${explain?.(refusal) || plainWords(refusal)}>
      ${refusal.isPassing && html`<button type="button" onClick=${retry}>Try again</button>`}
      ${offers?.(refusal)}
    <//>`;
  return html`<div role="status" ...${attributes}>${working || refused || children}</div>`;
}

/** What is said about an option is written for programmers. */
export const plainWords = ({ code, message }) => (code === "usage" ? UNUSABLE : message);
