// What leaves the page with the learner: a file, or a game's result.

/** Gives the learner a file, and says how. An app's own browser may drop a download, so a phone shares where it can. */
export async function give({ file, name, type, mayShare }) {
  const files = [new File([file], name, { type })];
  if (mayShare && matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
    const refusal = await navigator.share({ files }).catch((error) => error.name);
    if (!refusal || refusal === "AbortError") return refusal ? "canceled" : "shared";
  }
  // Chrome blocks a download of .html from a page on plain HTTP, and lets .txt through.
  const [download, kind] = isSecureContext ? [name, type] : [name.replace(/html$/, "txt"), "text/plain"];
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob(files, { type: kind })), download }).click();
  return "downloaded";
}

/** Copies a game's result, with a link on the dashboard. Returns the text if it could not be copied. */
export async function copy({ copy: result, link }) {
  const token = new URLSearchParams(location.search).get("token");
  const address = `${location.origin}${location.pathname}?${link}${token ? `&token=${encodeURIComponent(token)}` : ""}`;
  const text = document.body.dataset.dashboard ? `${result}\n${address}` : result;
  if (await navigator.clipboard?.writeText(text).then(() => true, () => false)) return "";
  // A page on plain HTTP has no clipboard, and an app's own browser may refuse it.
  const [box, focused] = [Object.assign(document.createElement("textarea"), { value: text }), document.activeElement];
  document.body.appendChild(box).select();
  const isCopied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied ? "" : text;
}
