// Draws a field's tiles on its canvas, and moves them. piles.py lays out the places that they go to.

import { all } from "./entry.js";

const SORT_MS = 450;
const KEEP_FROM_MS = 650;
const END_MS = 1100;
const LARGEST = 34; // pixels
const PLAIN = "#9fd3e6";
const scenes = new WeakMap(); // what each field showed last, and when it began to move

const ease = (share) => 0.5 - Math.cos(Math.PI * Math.min(1, Math.max(0, share))) / 2;
const between = (from, to, share) => from.map((value, i) => value + (to[i] - value) * share);
const scattered = (number) => Math.sin(number * 12.9898 + 1) * 43758.5453 % 1;

/** A tile is a code's pegs and a gap, or one square where codes cannot be read. */
function tilesIn(place) {
  const codes = place.dataset.codes.split(" ");
  return Array.from({ length: Number(place.dataset.tiles) }, (_, i) => codes[i] ?? "");
}
const cellsIn = (tile) => (tile ? tile.length + 0.6 : 1);

/** The largest size at which so many tiles fit in a box. */
function sizeFor(count, cells, { width, height }) {
  let size = Math.min(LARGEST, Math.sqrt((width * height) / (count * cells)));
  while (size > 0.2 && Math.floor(width / (size * cells)) * Math.floor(height / size) < count) size *= 0.98;
  return size;
}

/** Gives the x, y and size of each tile: from the floor up, or else around the middle. */
function grid(count, cells, box, size = 0) {
  const heaped = size > 0;
  size ||= sizeFor(count, cells, box);
  const across = Math.max(1, Math.min(count, Math.floor(box.width / (size * cells))));
  const left = box.left + (box.width - across * size * cells) / 2;
  const top = heaped ? box.bottom - size : box.top + (box.height - Math.ceil(count / across) * size) / 2;
  return (i) => [left + (i % across) * size * cells, top + Math.floor(i / across) * (heaped ? -size : size), size];
}

function drawTile(pen, colors, tile, [x, y, size]) {
  for (let i = 0; i < (tile.length || 1); i++) {
    pen.fillStyle = colors[tile[i]] ?? PLAIN;
    if (size < 6) pen.fillRect(x + i * size, y, size * (tile ? 1 : 0.8), size * 0.8);
    else {
      pen.beginPath();
      pen.arc(x + (i + 0.5) * size, y + size / 2, size * 0.44, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

/** The picture so many milliseconds in: all are sorted into piles, and then the one that stays rises. */
function paint(field, time) {
  const [canvas, stage] = [field.querySelector("canvas"), field.querySelector(".mm-stage")];
  const [frame, floor] = [canvas.getBoundingClientRect(), stage.getBoundingClientRect()];
  Object.assign(canvas, { width: frame.width * devicePixelRatio, height: frame.height * devicePixelRatio });
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(-frame.left, -frame.top);
  const draw = drawTile.bind(null, pen, JSON.parse(field.dataset.colors));

  const heaps = all(field, ".mm-heap").map((heap) => ({ heap, tiles: tilesIn(heap), box: heap.getBoundingClientRect() }));
  const isClue = heaps.length > 0 && !field.dataset.trying;
  const [sorted, kept] = [ease(time / SORT_MS), isClue ? ease((time - KEEP_FROM_MS) / (END_MS - KEEP_FROM_MS)) : 1];
  const cells = cellsIn(heaps[0]?.tiles[0]);
  const size = heaps.length && Math.min(10, sizeFor(Math.max(...heaps.map((h) => h.tiles.length)), cells, heaps[0].box));
  const piled = [];
  let rising = null;
  for (const { heap, tiles, box } of heaps) {
    const [at, stays] = [grid(tiles.length, cells, box, size), heap.parentElement.dataset.mark === "stays"];
    if (stays) rising = (share) => at(Math.floor(share * tiles.length));
    tiles.forEach((tile, i) => piled.push({ tile, stays, to: at(i), order: tile || scattered(piled.length) }));
  }
  piled.sort((one, other) => (one.order < other.order ? -1 : 1));
  const from = grid(piled.length, cells, floor);
  piled.forEach(({ tile, stays, to }, i) => {
    pen.globalAlpha = isClue && !stays ? 1 - 0.6 * kept : 1;
    draw(tile, between(from(i), to, sorted));
  });

  pen.globalAlpha = 1;
  const [left, buttons] = [tilesIn(stage), all(stage, "button").map((button) => button.getBoundingClientRect())];
  stage.style.opacity = kept < 1 ? "0" : "1";
  if (kept === 0 || (buttons.length && kept === 1)) return;
  const spot = grid(left.length, cellsIn(left[0]), floor);
  left.forEach((tile, i) => {
    const to = buttons[i] ? [buttons[i].left, buttons[i].top, buttons[i].width / tile.length] : spot(i);
    draw(tile, rising ? between(rising(i / left.length), to, kept) : to);
  });
}

function tick(field) {
  const scene = scenes.get(field);
  const time = performance.now() - scene.began;
  cancelAnimationFrame(scene.frame);
  if (field.isConnected) paint(field, time);
  if (time < END_MS) scene.frame = requestAnimationFrame(() => tick(field));
}

const resizing = new ResizeObserver((changes) => changes.forEach(({ target }) => tick(target)));

/** A new clue or a new guess to try sets the tiles moving. Anything else leaves them where they are. */
export function showField(field) {
  const { clue, trying } = field.dataset;
  const last = scenes.get(field) ?? { began: -Infinity };
  const isNew = clue !== last.clue || (trying && trying !== last.trying);
  const moves = isNew && field.querySelector(".mm-heap") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!scenes.has(field)) resizing.observe(field);
  scenes.set(field, { ...last, clue, trying, began: moves ? performance.now() : last.began });
  tick(field);
}
