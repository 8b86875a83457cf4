// Tells a browser that is too old for the game so. It is a file of its own because the content
// security policy admits no inline script, and it keeps to syntax that any browser can read.
// biome-ignore-all lint/complexity: old browsers have no arrow functions or optional chains
(function () {
  // Between them these first came in the versions named below.
  var recent =
    window.OffscreenCanvas &&
    window.Intl &&
    Intl.Segmenter &&
    [].toSorted &&
    window.CSS &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)');
  if (recent) return;

  var named = document.querySelector('meta[name="site:name"]');
  var message = document.createElement('main');
  message.className = 'message panel';
  message.appendChild(document.createElement('h1')).textContent = 'This browser is too old';
  message.appendChild(document.createElement('p')).textContent =
    (named ? named.content : 'Edgewing') +
    ' needs Chrome or Edge 111, Firefox 125, Safari 16.4 (iOS 16.4), or anything newer. ' +
    'Update this browser, or open the same link in another.';
  // Without its place in the page, the game does not start.
  document.body.replaceChild(message, document.getElementById('app'));
})();
