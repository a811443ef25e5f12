// Gives Voila's page a kernel that runs in a worker, in place of a server.

import { firstScreen } from "./first-screen.js";
import { percent, ready, start } from "./start.js";

const { fullStaticUrl } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
const python = start("mastermind_kit.hosts.browser.kernel", ["chunks.js", "voila.js"].map((name) => `${fullStaticUrl.slice(3)}/${name}`));
const handOver = firstScreen(percent);

// header.js says so, once Python has opened whatever the address asks for.
addEventListener("mastermind-ready", (/** @type {CustomEvent} */ { detail: hasOpened }) => {
  if (hasOpened) handOver().then(() => ready());
  else ready("this screen could not be opened");
}, { once: true });

// Voila begins when the page has loaded, which may be long before its scripts come.
const listen = addEventListener;
globalThis.addEventListener = (type, listener, options) =>
  type === "load" && document.readyState === "complete" ? setTimeout(listener) : listen(type, listener, options);

// Voila asks a server about its kernel, and then opens a socket to that. At the end it says goodbye.
navigator.sendBeacon = () => true;
const fromTheHost = fetch;
globalThis.fetch = async (request, options) => {
  if (!(request instanceof Request && request.url.includes("/api/kernels/"))) return fromTheHost(request, options);
  await python;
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
