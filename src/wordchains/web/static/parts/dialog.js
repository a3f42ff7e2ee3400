// A modal dialog, open for as long as it is rendered: ${open && html`<${Dialog} ...>`}.
// Back, Escape, its cross and a tap outside all call `onClose`, which must stop rendering it.

import { detour } from "../core/address.js";
import { html, useId, useLayoutEffect, useRef } from "../core/html.js";

export function Dialog({ title, onClose, children }) {
  const [dialog, close, pressed, id] = [useRef(), useRef(), useRef(), useId()];
  close.current = onClose;
  useLayoutEffect(() => {
    const node = dialog.current;
    const leave = detour(() => close.current());
    node.showModal();
    return () => {
      node.close(); // This gives the focus back.
      leave();
    };
  }, []);
  const onClosed = () => dialog.current && onClose();
  // A drag that begins inside and ends outside is a click on the dialog too, but is no tap outside.
  const onPress = (event) => (pressed.current = event.target);
  const onClick = (event) => event.target === dialog.current && pressed.current === dialog.current && onClose();
  return html`
    <dialog ref=${dialog} aria-labelledby=${id} onClose=${onClosed} onPointerDown=${onPress} onClick=${onClick}>
      <div class="dialog-body">
        <header>
          <h2 id=${id}>${title}</h2>
          <button type="button" class="quiet" aria-label="Close" onClick=${() => onClose()}>✕</button>
        </header>
        ${children}
      </div>
    </dialog>`;
}
