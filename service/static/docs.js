// Swagger UI, with plugins that fit it to bodies that are plain text and replies that are pictures.

// Linux lets one argument of a command hold 128 KiB.
const LONGEST_ARGUMENT = 100_000;

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

function curlCommand({ method, url, headers, body }) {
  const words = [`curl -X ${method} ${quoted(url)}`];
  for (const [name, value] of Object.entries(headers))
    words.push(`-H ${quoted(`${name}: ${value}`)}`);
  const format = new URL(url).searchParams.get("format");
  if (format ? format === "png" : headers.accept === "image/png")
    words.push("--fail --output picture.png"); // or it would save an error as the picture
  if (body && new Blob([body]).size > LONGEST_ARGUMENT) {
    return `printf %s ${quoted(body)} | ${[...words, "--data-binary @-"].join(" \\\n  ")}`;
  }
  if (body) words.push(`--data-raw ${quoted(body)}`);
  return words.join(" \\\n  ");
}

/** Swagger UI's own command leaves a body unquoted if it starts with a dash, as a maze may. */
const workingCurl = ({ React }) => ({
  components: {
    curl({ request, getComponent }) {
      const command = curlCommand(request.toJS());
      const code = getComponent("HighlightCode", true);
      return React.createElement(
        "div",
        { className: "curl-command" },
        React.createElement("h4", null, "Curl"),
        React.createElement(code, { className: "curl", language: "bash", canCopy: true }, command),
      );
    },
  },
});

// Any other reply has words. A text picture has no a, e, i or u, and a JSON picture has `rows`.
const isPicture = (text) => !/[aeiu]/.test(text) || text.includes('"rows": [');

/** Swagger UI wraps a picture's rows like sentences, and names the download of any text `.html`. */
const textPictures = ({ React }) => ({
  wrapComponents: {
    HighlightCode: (Original) => (props) => {
      const text = String(props.children);
      const fileName = text[0] === "<" ? props.fileName : props.fileName?.replace(".html", ".txt");
      const code = React.createElement(Original, { ...props, fileName });
      if (!isPicture(text)) return code;
      const columns = Math.max(...text.split("\n", 10).map((row) => row.length));
      const style = { "--columns": columns };
      return React.createElement("div", { className: "picture", style }, code);
    },
  },
});

/**
 * The spec is written for generated clients. A person wants to paste text, or to press Execute on an
 * example. Swagger UI cannot tie a body and numbers to the puzzle that a parameter names, so each
 * puzzle gets its own copy of an operation. One that names no puzzle shows the first one's examples.
 */
function forPeople(spec) {
  const { components } = spec;
  const puzzles = components.parameters.Puzzle.schema["x-extensible-enum"];
  const body = components.requestBodies.Input;
  body.content = { "text/plain": body.content["text/plain"], ...body.content };
  const paths = Object.entries(spec.paths).flatMap(([path, { post }]) => {
    if (!post) return [[path, spec.paths[path]]];
    return (path.includes("{puzzle}") ? puzzles : puzzles.slice(0, 1)).map((puzzle, index) => {
      const operationId = index ? `${post.operationId}-${puzzle}` : post.operationId;
      const copy = forPuzzle(puzzle, { ...post, operationId, requestBody: body }, components);
      return [path.replace("{puzzle}", puzzle), { post: copy }];
    });
  });
  return { ...spec, paths: Object.fromEntries(paths) };
}

/** A copy of an operation with only this puzzle's examples, and no choice of puzzle. */
function forPuzzle(puzzle, operation, { examples, responses }) {
  const copy = JSON.parse(JSON.stringify(operation), (key, value) =>
    key === "examples" && value[puzzle] ? namedFor(puzzle, value) : value,
  );
  copy.parameters = copy.parameters.filter(({ $ref }) => !$ref?.endsWith("/Puzzle"));
  delete copy.responses[404];
  copy.responses[422] = withErrorsOf(puzzle, responses[copy.responses[422].$ref.split("/").pop()]);
  for (const { part, given } of examples[`${puzzle}-report`].value.checks) {
    const number = copy.parameters.find(({ name }) => name === `part${part}`);
    if (number) number.example = given;
  }
  const types = copy.responses[200].content;
  // The menu of media types sets Accept, which cannot ask for a JSON picture. `format` can.
  if (types["image/png"]) delete types["application/json"];
  return copy;
}

function namedFor(puzzle, examples) {
  return Object.fromEntries(Object.entries(examples).filter(([name]) => name.startsWith(puzzle)));
}

/** An example error is named by its code. One named PUZZLE-CODE takes its place for that puzzle. */
function withErrorsOf(puzzle, response) {
  const copy = structuredClone(response);
  const problem = copy.content["application/problem+json"];
  const codes = Object.keys(problem.examples).filter((name) => !name.includes("-"));
  const own = (code) => problem.examples[`${puzzle}-${code}`] ?? problem.examples[code];
  problem.examples = Object.fromEntries(codes.map((code) => [code, own(code)]));
  return copy;
}

function textOf(body) {
  try {
    const { input } = JSON.parse(body);
    return typeof input === "string" ? input : body;
  } catch {
    return body;
  }
}

const bodyOf = (text, type) =>
  type === "application/json" ? JSON.stringify({ input: text }, null, 2) : text;

/** Choosing a body type rewrites what is in the editor as that type. */
const followType = (setType, system) => (choice) => {
  const { oas3Actions, oas3Selectors } = system;
  const { value: type, pathMethod } = choice;
  const body = oas3Selectors.requestBodyValue(...pathMethod);
  const changed = type !== oas3Selectors.requestContentType(...pathMethod);
  setType(choice);
  if (!body || !changed) return;
  oas3Actions.setRequestBodyValue({ value: bodyOf(textOf(body), type), pathMethod });
};

const easyChoices = () => ({
  statePlugins: {
    oas3: { wrapActions: { setRequestContentType: followType } },
    spec: { wrapActions: { updateJsonSpec: (update) => (spec) => update(forPeople(spec)) } },
  },
});

// Swagger UI has dark colours, but only its top bar, which we leave out, turns them on.
const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.onchange();

// Swagger UI adds to the history whenever an operation opens, so Back would not leave the docs.
history.pushState = history.replaceState;

const ui = SwaggerUIBundle({
  // Found from this script's address, so that it works under any path prefix.
  url: new URL("../openapi.json", document.currentScript.src).href,
  dom_id: "#docs",
  deepLinking: true,
  plugins: [workingCurl, textPictures, easyChoices],
  // Colouring a real input's JSON picture would freeze the page.
  syntaxHighlight: false,
  // With no validatorUrl, Swagger UI calls no other host.
  validatorUrl: null,
});

// Swagger UI follows a link to an operation only as it loads.
addEventListener("hashchange", () => {
  const id = `operations${location.hash.slice(1).replaceAll("/", "-")}`;
  ui.layoutActions.parseDeepLinkHash(location.hash);
  document.getElementById(id)?.scrollIntoView();
});
