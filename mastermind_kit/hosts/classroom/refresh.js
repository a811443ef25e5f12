// Keeps a part of the teacher's page, or of the projector's, up to date.

export async function refresh(address, shown = "") {
  const [live, silent] = [document.getElementById("live"), document.getElementById("silent")];
  const answer = await fetch(address).catch(() => null);
  const why = answer?.status === 403 ? "has restarted. Open the new link from its terminal." : "is not answering, so this is old.";
  Object.assign(silent, { hidden: Boolean(answer?.ok), textContent: `The server ${why}` });
  const html = answer?.ok ? await answer.text() : shown;
  if (html !== shown) {
    const open = [...live.querySelectorAll("details[open]")].map((each) => each.getAttribute("data-key"));
    live.innerHTML = html;
    for (const each of live.querySelectorAll("details")) each.open = open.includes(each.dataset.key);
  }
  setTimeout(refresh, 2000, address, html);
}
