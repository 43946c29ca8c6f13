// Play, step, slide and type through a scene's steps.
import { byId, onClick } from "../dom.js";
import { clamp } from "./box.js";

const [slider, play, numberBox] = ["slider", "play", "step-number"].map(byId);
const SLIDER_KEYS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const STEPS_A_SECOND = {
  slow: () => 3,
  steady: (steps) => Math.max(6, steps / 60),
  fast: (steps) => Math.max(30, steps / 8),
};

export class Player {
  step = 0;
  counted = false; // whether the user got here by counting, from 0 or from a number that they typed
  frame = null; // the animation frame that we wait for, while playing

  // `onStep` is called after each move, with the previous step.
  constructor(onStep) {
    this.onStep = onStep;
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
    numberBox.addEventListener("focus", () => this.playing && this.advance(0));
    numberBox.addEventListener("change", () => {
      const digits = numberBox.value.replace(/\D/g, "");
      if (digits && numberBox.validity.valid) this.jump(Number(digits), true);
    });
  }

  get playing() {
    return this.frame !== null;
  }

  get atEnd() {
    return this.step === this.scene.lastStep;
  }

  // The step's number, or null where it could give an answer away: at the end, or at a place that
  // the user found by eye, such as a step before the end or the farthest tile.
  get number() {
    if (this.scene.showsCounts) return this.atEnd ? this.scene.total : this.step;
    return this.counted && !this.playing ? this.step : null;
  }

  // A scene opens at its last step, which shows the solved puzzle.
  load(scene) {
    Object.assign(this, { scene, step: scene.lastStep, counted: false });
    // With the counts hidden, the slider runs from 0 to 1.
    slider.max = scene.showsCounts ? scene.lastStep : 1;
    slider.step = scene.showsCounts ? 1 : "any";
    byId("step-unit").textContent = scene.unit;
    byId("player").disabled = false;
    this.show();
  }

  unload() {
    this.pause();
    byId("player").disabled = true;
    numberBox.value = "";
    slider.max = 0;
    slider.ariaValueText = null;
  }

  show() {
    slider.value = this.atEnd ? slider.max : (this.step * slider.max) / this.scene.lastStep;
    numberBox.value = this.number ?? "";
    numberBox.placeholder = this.atEnd ? "end" : "number";
  }

  go(step) {
    const before = this.step;
    this.step = clamp(step, 0, this.scene.lastStep);
    this.counted = (this.counted || this.step === 0) && !this.atEnd;
    this.show();
    this.onStep(before);
  }

  jump(step, counted) {
    this.pause();
    this.counted = counted;
    this.go(step);
  }

  advance(steps) {
    this.jump(this.step + steps, this.counted);
  }

  toggle() {
    if (this.playing) return this.advance(0);
    if (this.atEnd) this.go(0);
    const { scene } = this;
    let [position, then] = [this.step, performance.now()];
    const tick = () => {
      const now = performance.now();
      position += ((now - then) / 1000) * STEPS_A_SECOND[byId("speed").value](scene.lastStep);
      then = now;
      if (position >= scene.lastStep) return this.jump(scene.lastStep, false);
      this.frame = requestAnimationFrame(tick);
      const step = scene.frameFor(Math.floor(position));
      if (step > this.step) this.go(step);
    };
    this.frame = requestAnimationFrame(tick);
    play.textContent = "Pause";
    byId("caption").ariaLive = "off"; // a screen reader could not keep up
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = null;
    play.textContent = "Play";
    byId("caption").ariaLive = "polite";
  }
}
