// Starts main.js, or says why it cannot. A browser of any age can run this, so it is written in ES5.

(function () {
  var TOO_OLD = "This page needs a newer browser: at least Safari 16.4, Chrome 112 or Firefox 121.";
  var NOT_LOADED = "The page did not load. Check your connection, and reload it.";

  /** Once the page is drawn, the sentence is gone, and the page speaks for itself. */
  function say(sentence) {
    var place = document.querySelector("#loading [role=status]");
    if (place) place.textContent = sentence;
  }

  // Of all that the page uses, these came last: to Safari, and to Firefox.
  if (!window.DecompressionStream || !CSS.supports("selector(:has(a))")) return say(TOO_OLD);

  var main = document.createElement("script");
  main.type = "module";
  main.src = new URL("main.js", document.currentScript.src);
  main.onerror = say.bind(null, NOT_LOADED);
  addEventListener("error", say.bind(null, TOO_OLD)); // A script that it could not make sense of.
  document.head.appendChild(main);
})();
