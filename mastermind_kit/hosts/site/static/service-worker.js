// Serves the pages that start.js has kept, when the host does not. JupyterLite's own worker follows this.

const OFFLINE = `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Mastermind</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<style>main { max-width: 24em; margin: 20vh auto 0; padding: 0 1em; font: 18px/1.35 system-ui, sans-serif }
button { min-height: 48px; margin: 0 8px 8px 0; padding: 0 16px; border: 2px solid #888; border-radius: 12px; font: inherit }</style>
<main><h1>This page needs the network</h1><p>The site could not be reached. Your work is safe on this device.</p>
<p>The lessons in Python always need the network. The other pages work without it, once they have opened here.</p>
<button onclick="location.reload()">Try again</button><button onclick="history.back()">Back</button></main>`;

/** Whether this is a redirect, a whole page of ours, or whatever has taken the place of a site that is gone. */
async function isMeant(answer) {
  if (answer.type === "opaqueredirect" || /<title>Mastermind[^]*<\/html>/.test(await answer.clone().text())) return true;
  return (await fetch(location.href, { cache: "no-cache" })).status === 404; // or else it is a filter's page
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const [site, { url, mode }] = [new URL(".", location.href).href, event.request];
  const opened = () => caches.open(`mastermind ${site}`).catch(() => null);
  if (event.request.cache === "only-if-cached" && url.endsWith(".wasm")) { // worker.js asks
    return event.respondWith(opened().then(async (cache) => (await cache?.match(url)) ?? Response.error()));
  }
  const page = url.slice(site.length).split(/[?#]/)[0].replace(/index\.html$/, "");
  if (mode !== "navigate" || !/^((dashboard|teacher|notebooks|tree|edit)\/)?$/.test(page)) return;

  /** It comes from the host if that answers soon, so that a new build is picked up. */
  async function answer() {
    const kept = (await (await opened())?.matchAll(site + page, { ignoreSearch: true }))?.at(-1);
    // A browser refuses a redirect that was followed for it, so it gets the redirect itself.
    const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
    if (!kept) return fresh.catch(() => new Response(OFFLINE, { headers: { "Content-Type": "text/html" } }));
    const late = new Promise((resolve) => setTimeout(resolve, 3000, kept));
    return Promise.race([fresh.then(async (each) => ((await isMeant(each)) ? each : kept)).catch(() => kept), late]);
  }
  event.respondWith(answer());
});
