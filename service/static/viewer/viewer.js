// The viewer. It opens a scene, which is one part of a Cave or a Maze, and joins it to the camera,
// the player and the controls.
import { Refusal } from "../api.js";
import { byId, complain, count, onClick, onSubmit } from "../dom.js";
import { area, clamp, holds } from "./box.js";
import { Camera } from "./camera.js";
import { Cave } from "./cave.js";
import { savePng, saveText } from "./downloads.js";
import { onGestures } from "./gestures.js";
import { Maze } from "./maze.js";
import { attempt, hasFailed, notify } from "./notice.js";
import { paint } from "./painter.js";
import { legendLine, onNewColours } from "./palette.js";
import { describe, locate } from "./places.js";
import { Player } from "./player.js";

const SCENES = { "regolith-reservoir": Cave, "pipe-maze": Maze };
const REST_MS = 120; // how long the view must be still before more of it is fetched
const canvas = byId("canvas");
const player = new Player({ onStep: update, onSeek: () => (following = true) });

// The input's `text` and `solution`. `showsCounts` is false in a check: counts give answers away.
let subject = null;
let scene = null; // the part that is shown, once it has loaded
let camera = null;
let cursor = null; // the marked cell. One that a check points to has its `note` and `part`.
let hovered = null; // the cell under the mouse
// Whether the camera keeps the head (the latest grain, or the walker) in view. It does from when the
// user chooses a step or Play until they pan away.
let following = false;
let requests = new AbortController();
let fetching = null; // the scene for which a request is under way
let frame = null; // the animation frame that will paint
let rest = null; // the timer that will fetch

// If this input is already shown, keep the user's view and only clear the marked cell.
// Switch to the other part only if that is the one that a check found wrong.
export function open(next, wrongParts) {
  if (!SCENES[next.solution.puzzle]) return close();
  if (subject?.text !== next.text || subject.showsCounts !== next.showsCounts) close();
  subject = next;
  camera ??= new Camera(canvas);
  cursor = null;
  say("save-failure", ""); // the service has just answered
  byId("viewer").hidden = false;
  if (scene && (!wrongParts.length || wrongParts.includes(scene.part))) update();
  else showPart(wrongParts[0] ?? 1);
}

export function close() {
  clear();
  subject = camera = cursor = null;
  byId("place").value = "";
  byId("viewer").hidden = true;
}

// `note` says what a mistake gets wrong at the cell.
export function lookAt(part, cell, note) {
  canvas.focus({ preventScroll: true });
  showPart(part, { cell: { ...cell, part, note } });
}

function clear(keepStep = false) {
  requests.abort();
  requests = new AbortController();
  scene = hovered = null;
  following &&= keepStep;
  player.unload(keepStep);
  notify("");
  canvas.width = 0;
  byId("downloads").disabled = true;
  for (const id of ["cell", "pointed", "cell-note", "caption", "legend", "scope"]) say(id, "");
  byId("place").setCustomValidity("");
}

// The zoom and the marked cell carry over from the other part.
function showPart(part, { cell, keepStep } = {}) {
  clear(keepStep);
  byId("shown-part").querySelector(`[value="${part}"]`).checked = true;
  const request = { text: subject.text, signal: requests.signal, onBusy: notify };
  const load = async () => {
    const next = await SCENES[subject.solution.puzzle].open(subject, part, request);
    const { picture } = next;
    await fetchCells(next, picture.need(picture.extent, camera.fit(picture.extent)));
    scene = next;
    camera.frame(picture.extent);
    player.load(scene);
    byId("place").placeholder = scene.placeholder;
    byId("legend").replaceChildren(...scene.legend.map(legendLine));
    if (cell) goTo(cell);
    update();
  };
  attempt(load, "No picture.", () => showPart(part, { cell, keepStep }));
  if (cell) bringIntoView();
}

async function fetchCells({ picture, order }, needed) {
  await picture.load(needed, order);
  say("save-failure", ""); // whatever kept a download from its cells is over
}

function need() {
  return scene.picture.need(camera.view, camera.cellSize, scene.grainsFor(player.step));
}

// All that it takes to paint or save the picture as it stands.
function sight() {
  const { step, number } = player;
  return { scene, camera, cursor, hovered, step, number, layers: scene.picture.layers(need()) };
}

// Call this after any change. It updates the text at once and the canvas on the next frame, and
// fetches any missing cells once the view has been still for a moment.
function update() {
  if (!scene) return;
  const head = scene.head(player.step);
  if (following && head) camera.follow(head);
  const needed = need();
  const complete = Boolean(scene.picture.find(needed));
  writeWords(needed);
  byId("downloads").disabled = !area(needed.cells) || (!complete && hasFailed());
  canvas.classList.toggle("zoomed", camera.zoomed);
  if (frame === null) frame = requestAnimationFrame(repaint);
  if (complete && hasFailed()) notify("");
  if (!player.playing) stopWaiting(); // restart the delay, but not in play, which is never still
  if (!complete) rest ??= setTimeout(fetchMissing, REST_MS);
}

// Save the view as it is now, whatever the user does while its cells are on their way. So the
// request is its own, and is not aborted with the scene's.
async function save(write) {
  player.stop();
  const { picture, order } = scene;
  const needed = need();
  const seen = { ...sight(), camera: camera.snapshot() };
  say("save-failure", "");
  try {
    if (!picture.find(needed)) await picture.load(needed, order, { text: subject.text });
    write({ ...seen, layers: picture.layers(needed) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say("save-failure", `Nothing was downloaded. ${error.message}`);
  }
}

function stopWaiting() {
  clearTimeout(rest);
  rest = null;
}

function writeWords(needed) {
  const reading = (cell) => (cell ? describe(scene, cell, player.step, needed) : "");
  say("cell", reading(cursor ?? hovered) || "Point at a cell to read it.");
  say("pointed", cursor ? reading(hovered) : "");
  say("cell-note", (cursor?.part === scene.part && cursor.note) || "");
  const caption = scene.caption(player.step);
  say("caption", caption);
  byId("slider").ariaValueText = caption;
  const side = count(needed.scale);
  const reduced = needed.scale > 1 ? [`Each dot stands for ${side} × ${side} cells.`] : [];
  say("scope", [...reduced, ...scene.notes].join(" "));
}

// Set the text only if it differs, or a screen reader would repeat it.
function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function repaint() {
  frame = null;
  if (!scene) return;
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  paint(pen, sight());
}

// One request at a time, and none after a failure until the user asks for it.
async function fetchMissing() {
  stopWaiting();
  if (!scene || fetching === scene || hasFailed() || scene.picture.find(need())) return;
  const current = scene;
  fetching = current;
  await attempt(() => fetchCells(scene, need()), "This view is incomplete.", update);
  if (current !== scene) return;
  fetching = null;
  update();
}

// On a small screen the whole viewer does not fit, and then the picture and its readout come first.
function bringIntoView() {
  for (const id of ["viewer", "picture"]) byId(id).scrollIntoView({ block: "nearest" });
}

function goTo(cell) {
  cursor = cell;
  hovered = null;
  following = false;
  camera.closeUp(cell);
  update();
  bringIntoView();
}

function goToTyped() {
  const { cell, complaint } = locate(scene, byId("place").value);
  if (cell) goTo(cell);
  else complain(byId("place"), complaint);
}

function cellAt(pixel) {
  const cell = pixel && camera.cellAt(...pixel);
  return cell && holds(camera.view, cell.x, cell.y) ? cell : null;
}

// The first arrow key only brings the cursor into view: at the head, while the scene is unfinished.
function moveCursor(across, down) {
  const { left, top, right, bottom } = scene.picture.extent;
  const middle = { x: Math.floor(camera.x), y: Math.floor(camera.y) };
  const head = !player.atEnd && scene.head(player.step);
  const start = [head, scene.focus].find((cell) => cell && camera.sees(cell)) ?? middle;
  const { x, y } = cursor ? { x: cursor.x + across, y: cursor.y + down } : start;
  cursor = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  hovered = null;
  following = false;
  camera.follow(cursor);
}

function mark(pixel) {
  cursor = cellAt(pixel);
  following &&= player.playing; // so that a zoom goes to the marked cell
}

// Zoom round `pixel`. Or else round the head or the marked cell, whichever is in view and was
// chosen last.
function zoom(factor, pixel) {
  const head = scene.head(player.step);
  const cell = [following && head, cursor, head].find((one) => one && camera.sees(one));
  if (pixel) following &&= player.playing;
  else if (cell) following = cell === head;
  camera.zoom(factor, pixel ?? (cell && camera.middleOf(cell)));
}

// An action does nothing while there is no picture, and updates the picture if there is.
function action(act) {
  return (...details) => {
    if (scene) act(...details);
    update();
  };
}

const actions = {
  pan: action((across, down) => camera.pan(across, down)),
  drag: () => (following = false),
  zoom: action(zoom),
  reset: action(() => camera.reset()),
  hover: action((pixel) => (hovered = cellAt(pixel))),
  tap: action(mark),
  move: action(moveCursor),
  toggle: action(() => player.toggle()),
  step: action((steps) => player.advance(steps)),
  save: action(save),
};

onGestures(canvas, actions);
onNewColours(update);
new ResizeObserver(action(() => camera.frame(scene.picture.extent))).observe(canvas);
onClick("zoom-in", () => actions.zoom(2));
onClick("zoom-out", () => actions.zoom(1 / 2));
onClick("home", actions.reset);
onClick("save-png", () => actions.save(savePng));
onClick("save-text", () => actions.save(saveText));
onSubmit("go", action(goToTyped));
byId("shown-part").addEventListener("change", ({ target }) =>
  showPart(Number(target.value), { keepStep: true }),
);
byId("place").addEventListener("input", ({ target }) => target.setCustomValidity(""));
