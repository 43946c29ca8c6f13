// Put replies on the page. Any of their text may be the user's, so it only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");

export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function working(curl) {
  main.ariaBusy = "true";
  byId("curl").textContent = curl;
  byId("command").hidden = false;
}

function reveal(id, announcement) {
  main.ariaBusy = "false";
  for (const section of ["problem", "result"]) byId(section).hidden = section !== id;
  byId("status").textContent = announcement;
}

export function problem({ detail, excerpt, hint }) {
  byId("detail").textContent = detail;
  byId("excerpt").textContent = excerpt ?? "";
  byId("hint").textContent = hint ?? "";
  reveal("problem", "");
}

// Returns each part's figure, for its picture to come.
export function solution({ answers, timing, details, warnings }, puzzle) {
  byId("title").textContent = puzzle.title;
  byId("title").href = puzzle.url;
  byId("timing").textContent =
    `${timing.total_ms} ms: ${timing.parse_ms} to read, ${timing.solve_ms} to solve`;
  byId("details").replaceChildren(
    ...Object.entries(details).map(([name, value]) =>
      element("div", element("dt", words(name)), element("dd", words(value))),
    ),
  );
  byId("warnings").replaceChildren(
    ...warnings.map(({ line, message }) => element("li", `Line ${line}: ${message}`)),
  );
  for (const image of byId("parts").querySelectorAll("img")) URL.revokeObjectURL(image.src);
  byId("parts").replaceChildren(...[1, 2].map((number) => part(number, answers, puzzle)));
  reveal("result", `${puzzle.title}. Part 1: ${answers.part1}. Part 2: ${answers.part2}.`);
  return [...byId("parts").querySelectorAll("figure")];
}

function words(value) {
  if (typeof value !== "object") return String(value).replaceAll("_", " ").replace(/part(\d)/, "part $1");
  return Object.entries(value).map((pair) => pair.map(words).join(" ")).join(", ");
}

function part(number, answers, puzzle) {
  const key = `part${number}`;
  const card = byId("part").content.cloneNode(true);
  card.querySelector("h3").textContent = `Part ${number}`;
  card.querySelector(".answer").textContent = answers[key];
  card.querySelector(".question").textContent = puzzle.questions[key];
  card.querySelector("img").alt = `${puzzle.title}, part ${number}, solved`;
  card.querySelector(".legend").append(...puzzle.legends[key].map(legendLine));
  card.querySelector("figure").hidden = true;
  return card;
}

function legendLine({ label, colour, shape }) {
  const swatch = element("span");
  swatch.classList.add("swatch", shape);
  swatch.style.setProperty("--colour", colour);
  return element("li", swatch, label);
}

export function picture(figure, png) {
  figure.querySelector("img").src = figure.querySelector("a").href = URL.createObjectURL(png);
  figure.hidden = false;
}

export function noPicture(figure, { detail }) {
  figure.replaceChildren(element("p", detail));
  figure.className = "quiet";
  figure.hidden = false;
}
