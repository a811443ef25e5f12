// The learner's work in the browser's storage, which its tabs share. work/store.py is the other half.

import { ifAllowed } from "../../ui/static/entry.js";

const EARLIER = "mastermind-kit/"; // formats 1 and 2 were shared by every site on a host

/** The part of a dashboard's address that is the same by any way in. */
export const homeOf = ({ pathname }) => pathname.replace(/(voila\/render|lab|notebooks)\/[^]*\.ipynb$|lab$|index\.html$/, "");

export const MOVES = ["tab", "lesson", "section", "view"];

/** An address's choices after a move to this place. The rest of them are the teacher's, and stay. */
export function movedTo(choices, place, names = MOVES) {
  const moves = new URLSearchParams(place);
  return new URLSearchParams([...[...choices].filter(([name]) => !names.includes(name) && !moves.has(name)), ...moves]);
}

/** `home` tells this site, or this account on a hub, from others on the same host. */
export function storage(home) {
  const prefix = `mastermind-kit ${encodeURI(home)} `;
  const get = (name) => ifAllowed(() => localStorage.getItem(prefix + name));
  const set = (name, text) => ifAllowed(() => localStorage.setItem(prefix + name, text) ?? true);
  const under = (start) => ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(start))) ?? [];
  const known = new Set(); // the keys that Python has
  const [unwritten, outdated] = [new Map(), new Set()];
  return {
    prefix,
    get,
    set,
    hasWork: () => under(`${prefix}attempt `).length + under(EARLIER).length > 0,
    /** Changes when any tab starts afresh. */
    learner: () => get("learner") ?? (set("learner", `${Math.random()}`) && get("learner")),
    /** The attempts that Python has not been given, or else all of them. */
    read(again = false) {
      if (again) for (const each of [known, unwritten, outdated]) each.clear();
      const keys = under(`${prefix}attempt `).filter((key) => !known.has(key));
      for (const key of keys) known.add(key);
      return keys.map((key) => localStorage.getItem(key)).filter(Boolean);
    },
    earlier() {
      const keys = get("afresh") ? [] : under(EARLIER);
      return Object.fromEntries(keys.map((key) => [key.slice(EARLIER.length), localStorage.getItem(key)]));
    },
    /** Whether all is kept. An attempt's old copy stays until its new one is in. */
    write({ put, drop }) {
      for (const [key, text] of Object.entries(put)) unwritten.set(key, text);
      for (const key of drop) if (!unwritten.delete(key)) outdated.add(key);
      for (const [key, text] of unwritten) {
        known.add(`${prefix}attempt ${key}`);
        if (set(`attempt ${key}`, text)) unwritten.delete(key);
      }
      if (unwritten.size) return false;
      for (const key of outdated) ifAllowed(() => localStorage.removeItem(`${prefix}attempt ${key}`));
      outdated.clear();
      return true;
    },
    /** Earlier formats may be another site's too, so they are only hidden, unless this is the host's one site. */
    clear() {
      for (const key of [...under(prefix), ...(home === "/" ? under(EARLIER) : [])]) localStorage.removeItem(key);
      set("afresh", "yes");
    },
  };
}
