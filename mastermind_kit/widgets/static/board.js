// The board. Python sends `_view` and scores the guesses; only the unfinished row lives here.

/** Make an element. Text is always set as text. */
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

const OPTIONS = {
  counts: "Count the candidates",
  coach: "Coach: warn me before a guess that cannot win",
  adversary: "Adversary: the secret dodges, but never lies",
};

function render({ model, el }) {
  let view = {}; // what Python last sent
  let row = []; // the unfinished row: a color or null for each space
  let chosen = null; // Mastermind: the color chosen on the palette
  let lastClicked = null; // Mastermind: the space that was the last thing clicked
  let waiting = false; // a guess is on its way to Python
  let lastGuess = null; // the click or key that sent it
  let saving = false; // this view, of perhaps several, asked for the saved game

  const menu = h("select", { "aria-label": "Game", onchange: newGame });
  const palette = h("div", { class: "mm-palette", role: "group", "aria-label": "Palette" });
  const rows = h("div", { class: "mm-rows" });
  const box = h("div", { class: "mm-box", role: "img" });
  const note = h("div", { class: "mm-note", "aria-live": "polite" });
  const silence = h("div");
  const tip = h("p", { class: "mm-tip" });
  const status = h("div", { class: "mm-status", role: "status" });
  const help = h("ul", { class: "mm-help" });
  const submit = h("button", { class: "mm-submit", onclick: (event) => guess("guess", event) });
  const erase = h("button", { class: "mm-erase", "aria-label": "Backspace", onclick: takeBack });
  const switches = Object.entries(OPTIONS).map(([option, label]) => {
    const onchange = (event) => ask({ do: "set", option, on: event.target.checked });
    return h("label", {}, h("input", { type: "checkbox", name: option, onchange }), label);
  });
  let spaces = [];
  const tray = h("div", { class: "mm-tray", tabindex: -1 }, rows, box, h("div", { class: "mm-shelf" }, palette));
  const again = h("button", { onclick: newGame }, "New game");
  const hint = h("button", { onclick: () => ask({ do: "hint" }) }, "Hint");
  const insist = h("button", { onclick: (event) => guess("insist", event) }, "Play it anyway");
  const review = h("div", { class: "mm-review", "aria-live": "polite" });
  const reviewButton = h("button", { onclick: () => ask({ do: "review" }) }, "Review");
  const file = h("input", { type: "file", hidden: "", "aria-label": "File to open", onchange: openFile });
  const open = h("button", { onclick: () => file.click() }, "Open");
  const know = h("button", { onclick: () => ask({ do: "know" }) }, "What do we know?");
  const actions = h("div", { class: "mm-toolbar" }, know, reviewButton, h("button", { onclick: save }, "Save"), open, file);
  const notice = (text, label, action) =>
    h("div", { class: "mm-notice" }, text, h("button", { onclick: () => ask({ do: action }) }, label));
  const undo = notice("Your last game was put away.", "Undo", "undo");
  const strayed = notice("This is no longer the game that your link or seed gave.", "Back to it", "return");
  const root = h(
    "div",
    { class: "mm-kit mm-board", tabindex: -1, onkeydown: pressKey },
    h("div", { class: "mm-main" }, h("div", { class: "mm-toolbar" }, menu, again, hint), undo, strayed, tray),
    h("div", { class: "mm-side" }, status, actions, review, h("div", { class: "mm-switches" }, ...switches), help),
  );
  el.append(root);
  // The board moves after a guess, so the rest of a double tap could land on anything.
  root.addEventListener("click", (event) => isDouble(event, lastGuess) && event.stopPropagation(), true);

  // Talking to Python

  // Python ignores a second copy of a guess, so after a silence the player may safely try again.
  const dog = watchdog(silence, () => {
    waiting = false;
    paintRow();
  });

  function ask(message) {
    dog.ask(model, { ...message, turn: view.turn });
  }

  /** Python has escaped any text in the HTML that it sends. */
  function hear(answer) {
    if (answer.result) return passOn(answer.result);
    dog.answered();
    if ("progress" in answer) {
      dog.asked();
      note.textContent = answer.progress;
      return note.scrollIntoView({ block: "nearest" });
    }
    waiting = false;
    paintRow();
    paintSwitches();
    const said = answer.hint ?? answer.warning ?? answer.note;
    if (said) {
      note.innerHTML = said;
      note.dataset.stays = Boolean(answer.hint); // a hint is there to be copied
      if (answer.warning) note.append(insist);
      note.scrollIntoView({ block: "nearest" });
      if (answer.warning) insist.scrollIntoView({ block: "nearest" });
    }
    if (answer.warning && root.contains(document.activeElement)) insist.focus({ preventScroll: true });
    if (answer.review) {
      review.innerHTML = answer.review;
      (review.querySelector("ol > li") ?? review.firstElementChild).scrollIntoView({ block: "center" });
    }
    if (answer.file && saving) {
      const href = `data:text/plain;charset=utf-8,${encodeURIComponent(answer.file)}`;
      h("a", { href, download: "mastermind-game.txt" }).click();
      saving = false;
    }
  }

  function save() {
    saving = true;
    ask({ do: "save" });
  }

  async function openFile() {
    if (file.files.length) ask({ do: "open", text: await file.files[0].slice(0, 100001).text() });
    file.value = "";
  }

  function newGame() {
    ask({ do: "new", game: menu.value });
  }

  function guess(how, event) {
    if (waiting || view.secret || row.includes(null)) return;
    lastGuess = event;
    tray.focus({ preventScroll: true });
    waiting = true;
    ask({ do: how, code: row.join("") });
    paintRow();
  }

  // Editing the unfinished row

  function place(space, color) {
    if (waiting || view.secret || space < 0) return;
    row[space] = color;
    if (note.contains(document.activeElement)) tray.focus({ preventScroll: true });
    if (note.dataset.stays !== "true") note.replaceChildren();
    paintRow();
  }

  function takeBack() {
    place(row.map((color) => color !== null).lastIndexOf(true), null);
  }

  function clickColor(color) {
    if (!view.mastermind) return place(row.indexOf(null), color);
    [chosen, lastClicked] = [color, null];
    paintRow();
  }

  function clickSpace(space) {
    const colors = view.palette.map((peg) => peg.color);
    const steps = chosen === null || lastClicked === space || row[space] === chosen;
    lastClicked = space;
    place(space, steps ? colors[(colors.indexOf(row[space]) + 1) % colors.length] : chosen);
  }

  const submitsByEnter = (target) => target === root || (tray.contains(target) && !note.contains(target));

  function pressKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === menu) return;
    const typed = view.palette.find((peg) => peg.color.toLowerCase() === event.key.toLowerCase());
    const space = spaces.indexOf(event.target);
    const arrow = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (typed) {
      place(space >= 0 ? space : row.indexOf(null), typed.color);
      // Go where the next key is wanted: the next open space, or the button that Enter presses.
      const open = row.indexOf(null);
      if (open < 0) submit.focus();
      else if (space >= 0) spaces[open].focus();
    } else if (event.key === "Backspace" || event.key === "Delete") {
      if (space >= 0 && row[space] !== null) place(space, null);
      else takeBack();
      if (space >= 0) spaces[Math.max(0, row.indexOf(null))].focus();
    } else if (arrow && (space >= 0 || palette.contains(event.target))) {
      event.target[arrow < 0 ? "previousElementSibling" : "nextElementSibling"]?.focus();
    } else if (event.key === "Enter" && !row.includes(null) && submitsByEnter(event.target)) {
      guess("guess", event);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  // Drawing

  const pegOf = (color) => view.palette.find((peg) => peg.color === color);
  const spoken = (code) => [...code].map((color) => pegOf(color).name).join(", ");

  function paint(element, color) {
    element.className = color === null ? "mm-hole" : "mm-peg";
    element.textContent = color ?? "";
    element.dataset.color = pegOf(color)?.name ?? "";
    element.style.backgroundColor = pegOf(color)?.fill ?? "";
    element.style.color = pegOf(color)?.ink ?? "";
    return element;
  }

  const pegs = (colors) => [...colors].map((color) => paint(h("span"), color));
  const numbered = (i, kind, ...children) =>
    h("div", { class: `mm-row ${kind}` }, h("span", { class: "mm-number" }, i + 1), ...children);

  function playedRow({ guess, exact, misplaced, left }, i) {
    const kind = (n) => (n < exact ? "exact" : n < exact + misplaced ? "misplaced" : "none");
    const markers = times(view.pegs, (n) => h("i", { class: `mm-${kind(n)}` }));
    const label = `${exact} exact, ${misplaced} misplaced`;
    return numbered(
      i,
      "mm-played",
      h("div", { class: "mm-pegs", role: "img", "aria-label": spoken(guess) }, ...pegs(guess)),
      h(
        "div",
        { class: "mm-response" },
        h("div", { class: "mm-markers", role: "img", "aria-label": label }, ...markers),
        left && h("span", { class: "mm-left" }, `${left.toLocaleString("en-US")} left`),
      ),
    );
  }

  function currentRow(i) {
    spaces = times(view.pegs, (space) =>
      view.mastermind
        ? h("button", { onclick: () => clickSpace(space) })
        : h("span", { role: "img" }),
    );
    const buttons = h("div", { class: "mm-response" }, !view.mastermind && erase, submit);
    return numbered(i, "mm-current", h("div", { class: "mm-pegs" }, ...spaces), buttons);
  }

  function futureRow(i) {
    const holes = h("div", { class: "mm-pegs" }, ...pegs(times(view.pegs, () => null)));
    return numbered(i, "mm-future", holes);
  }

  function paintRow() {
    spaces.forEach((element, space) => {
      const holds = pegOf(row[space])?.name.replace("empty", "empty hole") ?? "empty";
      paint(element, row[space]).setAttribute("aria-label", `Position ${space + 1}: ${holds}`);
    });
    // aria-disabled, since a button that is really disabled drops the keyboard's focus.
    submit.setAttribute("aria-disabled", waiting || row.includes(null));
    if (!view.mastermind) return;
    view.palette.forEach(({ color }, i) => {
      palette.children[i].setAttribute("aria-pressed", color === chosen);
    });
  }

  function paintSwitches() {
    for (const { control } of switches) control.checked = view.options[control.name];
  }

  const tips = () =>
    view.mastermind
      ? ["Choose a color, then a space.", "A red marker means one exact, a white one misplaced."]
      : ["Tap to fill the row.", "A filled marker means one exact, a hollow one misplaced."];

  function drawGame() {
    chosen = null;
    root.dataset.style = view.mastermind ? "mastermind" : "code-breaker";
    root.style.setProperty("--pegs", view.pegs);
    root.style.setProperty("--half", Math.ceil(view.pegs / 2));
    root.style.setProperty("--red", view.red);
    menu.replaceChildren(...view.games.map(([value, name]) => h("option", { value }, name)));
    menu.value = view.game;
    palette.replaceChildren(
      ...view.palette.map(({ color, name }) =>
        paint(h("button", { "aria-label": name, onclick: () => clickColor(color) }), color),
      ),
    );
    palette.classList.toggle("mm-many", view.palette.length >= 10);
    tray[view.mastermind ? "prepend" : "append"](palette.parentElement);
    submit.textContent = view.mastermind ? "Guess" : "Check";
    const how = view.mastermind ? [...tips(), "Tap a peg again to step through the colors."] : tips();
    const keys = "On a keyboard, Tab to the pegs, type them, and press Enter. Backspace takes one back.";
    help.replaceChildren(...[view.about, ...how, keys].map((text) => h("li", {}, text)));
  }

  function draw() {
    const before = view;
    const focusMayGo = [rows, undo, strayed].some((part) => part.contains(document.activeElement));
    if (!model.get("_view").rows) return model.send({ redraw: true });
    view = model.get("_view");
    const played = view.rows.length;
    if (view.game !== before.game || (view.turn !== before.turn && !played)) drawGame();
    if (view.turn !== before.turn) {
      [row, lastClicked, waiting] = [times(view.pegs, () => null), null, false];
      note.replaceChildren();
      review.replaceChildren();
    }
    spaces = [];
    // A finished game drops its spare rows, which brings the secret and the result up beside the last.
    const lines = times(view.secret ? played : view.guesses, (i) => {
      if (i < played) return playedRow(view.rows[i], i);
      return i === played ? currentRow(i) : futureRow(i);
    });
    lines.splice(view.secret ? played : played + 1, 0, note, silence, tip);
    // On a phone the help is below the board, so the first two rows bring theirs along.
    tip.textContent = view.secret ? "" : (tips()[played] ?? "");
    rows.replaceChildren(...lines);
    root.style.setProperty("--progress", view.guesses > 11 ? Math.min(1, played / (lines.length - 1 || 1)) : 0);
    [undo.hidden, strayed.hidden] = [!view.undo, !view.strayed];
    root.dataset.result = view.won ? "won" : view.secret ? "lost" : "";
    box.setAttribute("aria-label", `Secret: ${view.secret ? spoken(view.secret) : "hidden"}`);
    box.replaceChildren(
      ...(view.secret ? pegs(view.secret) : times(view.pegs, () => h("span", {}, "?"))),
    );
    reviewButton.hidden = !view.secret;
    know.hidden = !view.options.coach || !played || Boolean(view.secret);
    hint.disabled = Boolean(view.secret);
    if (status.textContent !== view.status) status.textContent = view.status;
    paintSwitches();
    paintRow();
    if (focusMayGo) tray.focus({ preventScroll: true });
    root.style.setProperty("--shelf", `${palette.offsetHeight}px`);
    if (before.turn && view.turn !== before.turn && root.contains(document.activeElement)) {
      const news = view.secret ? [box, actions, status] : played ? [rows.children[played]] : [];
      for (const element of news) element.scrollIntoView({ block: "nearest" });
    }
  }

  model.on("change:_view", draw);
  model.on("msg:custom", hear);
  draw();
  return () => {
    dog.answered();
    model.off("change:_view", draw);
    model.off("msg:custom", hear);
  };
}

export default { render };
