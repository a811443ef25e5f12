// What the teacher's page does on a laptop and on the site alike.

/** Keeps the link in step with the form. `ask` is given a query, and gives that link's HTML. */
export function makeLinks(ask) {
  const [form] = document.forms;
  const address = new URLSearchParams(location.search);
  const asked = () => String(new URLSearchParams(Object.fromEntries([...address, ...new FormData(form)].map(([name, value]) => [name, `${value}`]))));
  const memory = `mastermind-kit link ${location.pathname}`; // so that the next day's link is the same
  let last = "";
  try {
    last = localStorage[memory] ?? "";
    addEventListener("input", () => (localStorage[memory] = asked().replace(/key=[^&]*/, "")));
  } catch {
    // Storage is turned off.
  }
  for (const [name, value] of [...new URLSearchParams(last), ...address]) if (form[name]) form[name].value = value;
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = async () => {
    const query = asked();
    history.replaceState(null, "", `?${query}`);
    const html = await ask(query);
    if (query !== asked()) return;
    const [made, unit] = ["made", "unit"].map((id) => document.getElementById(id));
    made.innerHTML = html;
    if (made.querySelector(".unit")) unit.replaceChildren(made.querySelector(".unit"));
    unit.querySelector("button")?.addEventListener("click", () => print());
  };
  form.dispatchEvent(new Event("input", { bubbles: true }));
}
