// Play, step, slide and type through a scene's steps.
import { byId, complain, count, onClick, onSubmit } from "../dom.js";
import { clamp } from "./box.js";

const [slider, play, numberBox] = ["slider", "play", "step-number"].map(byId);
const END = Infinity; // the last step of whichever scene is loaded next
const SLIDER_KEYS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/;
const STEPS_A_SECOND = {
  slow: () => 3,
  steady: (steps) => Math.max(6, steps / 60),
  fast: (steps) => Math.max(30, steps / 8),
};

export class Player {
  step = END;
  counted = false; // whether the user got here by counting, from 0 or from a number that they typed
  frame = null; // the animation frame that we wait for, while playing

  // `onStep` is called after each move. `onSeek` comes first if the user chose a step, or Play.
  constructor({ onStep, onSeek }) {
    Object.assign(this, { onStep, onSeek });
    onClick("play", () => this.toggle());
    onClick("back", () => this.advance(-1));
    onClick("forward", () => this.advance(1));
    slider.addEventListener("input", () => {
      this.jump(Math.round((slider.value / slider.max) * this.scene.lastStep) || 0, false);
    });
    slider.addEventListener("keydown", (event) => {
      if (!SLIDER_KEYS[event.key] || event.altKey) return;
      event.preventDefault();
      this.advance(SLIDER_KEYS[event.key]);
    });
    // Select the number, so that typing replaces it. A press would otherwise put the caret in it.
    for (const type of ["focus", "mousedown"]) {
      numberBox.addEventListener(type, (event) => {
        event.preventDefault();
        this.stop();
        numberBox.focus();
        numberBox.select();
      });
    }
    numberBox.addEventListener("input", () => numberBox.setCustomValidity(""));
    numberBox.addEventListener("change", () => this.jumpToTyped());
    onSubmit("go-step", () => {
      this.jumpToTyped(); // the same number again is no change, but should bring the step into view
      byId("viewer").scrollIntoView({ block: "nearest" });
    });
  }

  get playing() {
    return this.frame !== null;
  }

  get atEnd() {
    return this.step === this.scene?.lastStep;
  }

  // The step's number, or null where it could give an answer away: at the end, or at a place that
  // the user found by eye, such as a step before the end or the farthest tile.
  get number() {
    if (this.scene.showsCounts) return this.atEnd ? this.scene.total : this.step;
    return this.counted && !this.playing ? this.step : null;
  }

  // A scene opens at its last step, which shows the solved puzzle, unless `unload` kept a step.
  load(scene) {
    this.scene = scene;
    this.step = Math.min(this.step, scene.lastStep);
    this.counted &&= !this.atEnd;
    // With the counts hidden, the slider runs from 0 to 1.
    slider.max = scene.showsCounts ? scene.lastStep : 1;
    slider.step = scene.showsCounts ? 1 : "any";
    byId("step-unit").textContent = scene.unit;
    byId("player").disabled = false;
    this.show();
  }

  unload(keepStep) {
    this.pause();
    if (!keepStep || this.atEnd) this.step = END;
    byId("player").disabled = true;
    numberBox.value = "";
    slider.max = 0;
    slider.ariaValueText = null;
  }

  show() {
    slider.value = this.atEnd ? slider.max : (this.step * slider.max) / this.scene.lastStep;
    numberBox.value = this.number ?? "";
    numberBox.setCustomValidity("");
    numberBox.placeholder = this.atEnd ? "end" : "number";
  }

  go(step) {
    this.step = clamp(step, 0, this.scene.lastStep);
    this.counted = (this.counted || this.step === 0) && !this.atEnd;
    this.show();
    this.onStep();
  }

  jump(step, counted) {
    this.pause();
    this.counted = counted;
    this.onSeek();
    this.go(step);
  }

  jumpToTyped() {
    const typed = numberBox.value.trim();
    if (!typed) return;
    const step = Number(typed.replaceAll(",", ""));
    const { total, unit, showsCounts } = this.scene;
    if (!WHOLE_NUMBER.test(typed)) this.refuse("Write a whole number, such as 500.");
    else if (step <= total) this.jump(step, true);
    else if (showsCounts) this.refuse(`The last ${unit} is ${count(total)}.`);
    else this.refuse(`That is past the last ${unit}.`);
    if (numberBox === document.activeElement) numberBox.select();
  }

  // The browser's bubble takes the focus, so a user who has left the box is told in the caption.
  refuse(reason) {
    if (numberBox === document.activeElement) complain(numberBox, reason);
    else byId("caption").textContent = reason;
  }

  advance(steps) {
    this.jump(this.step + steps, this.counted);
  }

  toggle() {
    if (this.playing) return this.stop();
    this.onSeek();
    if (this.atEnd) this.go(0);
    const { scene } = this;
    let position = this.step;
    let then = performance.now();
    const tick = () => {
      const now = performance.now();
      const speed = byId("speed").value;
      position += ((now - then) / 1000) * STEPS_A_SECOND[speed](scene.lastStep);
      then = now;
      if (position >= scene.lastStep) return this.stop(scene.lastStep);
      this.frame = requestAnimationFrame(tick);
      const reached = Math.floor(position);
      // Slow play shows every step, since it would take hours to cross those that a scene skips.
      const step = speed === "slow" ? reached : scene.frameFor(reached);
      if (step > this.step) this.go(step);
    };
    this.frame = requestAnimationFrame(tick);
    play.textContent = "Pause";
    byId("caption").ariaLive = "off"; // a screen reader could not keep up
  }

  // End any play at this step. Unlike `jump`, it leaves a view that was panned away where it is.
  stop(step = this.step) {
    if (!this.playing) return;
    this.pause();
    this.go(step);
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = null;
    play.textContent = "Play";
    byId("caption").ariaLive = "polite";
  }
}
