// Serves the kit's pages with no network. app.js keeps them. JupyterLite's own worker follows this.

addEventListener("fetch", (/** @type {any} */ event) => {
  const [site, { request }] = [new URL(".", location.href).href, event];
  const path = request.url.slice(site.length).split(/[?#]/)[0];
  const cache = caches.open(`mastermind ${site}`);

  /** A file of a build never changes. */
  async function file() {
    const kept = await (await cache).match(request.url);
    const answer = kept ?? (await fetch(request));
    if (!kept && answer.ok) (await cache).put(request.url, answer.clone());
    return answer;
  }

  /** A page comes from the host if that answers soon, so that a new build is picked up. */
  async function page() {
    const kept = await (await cache).match(`${site}${path.replace(/index\.html$/, "")}index.html`);
    const fresh = fetch(request.url, { cache: "no-cache" });
    const late = new Promise((resolve) => setTimeout(resolve, 3000, kept));
    return kept ? Promise.race([fresh.then((answer) => (answer.ok ? answer : kept), () => kept), late]) : fresh;
  }

  if (!request.url.startsWith(site)) return;
  if (path.startsWith("app-")) event.respondWith(file());
  else if (request.mode === "navigate" && /^(dashboard\/|teacher\/)?(index\.html)?$/.test(path)) event.respondWith(page());
});
