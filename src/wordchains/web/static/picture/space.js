// How much room an element has, and how much a word takes in its type.

import { useLayoutEffect, useState } from "../core/html.js";

/** Null until the element is on the page. It follows the element's width and its size of text. */
export function useSpace(element) {
  const [space, setSpace] = useState(null);
  useLayoutEffect(() => {
    const node = element.current;
    function follow() {
      const { fontSize, fontFamily } = getComputedStyle(node);
      const [width, em] = [node.clientWidth, parseFloat(fontSize)];
      const isSame = (before) => before?.width === width && before.em === em;
      if (width) setSpace((before) => (isSame(before) ? before : { width, em, measure: ruler(`${fontSize} ${fontFamily}`) }));
    }
    const observer = new ResizeObserver(follow);
    observer.observe(node);
    follow();
    return () => observer.disconnect();
  }, []);
  return space;
}

function ruler(font) {
  const canvas = Object.assign(document.createElement("canvas").getContext("2d"), { font });
  return (word) => canvas.measureText(word).width;
}
