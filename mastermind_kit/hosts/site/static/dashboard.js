// Gives Voila's page a kernel that runs in a worker, in place of a server.

import { FAILED, keepForLater, startPython } from "./app.js";
import { firstScreen } from "./first-screen.js";

const python = startPython("mastermind_kit.hosts.browser.kernel");
const first = firstScreen();
python.catch(() => first.say(FAILED));
addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && first.say(FAILED), true);

// Voila asks a server about its kernel, and then opens a socket to that. At the end it says goodbye.
navigator.sendBeacon = () => true;
const download = fetch;
globalThis.fetch = async (request, options) => {
  if (!(request instanceof Request && request.url.includes("/api/kernels/"))) return download(request, options);
  await python.catch(() => new Promise(() => {}));
  return new Response(JSON.stringify({ id: "dashboard", name: "python" }));
};
Object.assign(globalThis, {
  WebSocket: function () {
    const socket = { protocol: "", onopen: null, onmessage: null, send: (data) => python.then((worker) => worker.postMessage(data)), close() {} };
    python.then((worker) => {
      worker.onmessage = (event) => socket.onmessage(event);
      socket.onopen();
    });
    return socket;
  },
});

new MutationObserver((_, observer) => {
  const page = document.querySelector(".mm-page:not(#first)");
  const wanted = document.querySelector("#first .mm-panel") ? ".mm-panel" : ".mm-panel, .mm-prose";
  if (!page?.querySelector(`${wanted}, .mm-alert`)) return;
  observer.disconnect();
  first.handOver(page);
  setTimeout(() => keepForLater("dashboard/index.html").then(() => (document.body.dataset.kept = "yes"), () => {}), 1000);
}).observe(document.body, { childList: true, subtree: true });
