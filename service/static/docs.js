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
    words.push("--output picture.png");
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

/** The spec is written for generated clients. A person wants a menu of puzzles, and to paste text. */
function forPeople(spec) {
  const puzzle = spec.components.parameters.Puzzle;
  puzzle.schema.enum = puzzle.schema["x-extensible-enum"];
  puzzle.example = puzzle.schema.enum[0];
  delete puzzle.examples;
  const body = spec.components.requestBodies.Input;
  body.content = { "text/plain": body.content["text/plain"], ...body.content };
  for (const { post } of Object.values(spec.paths)) {
    const types = post?.responses[200].content;
    // The menu of media types sets Accept, which cannot ask for a JSON picture. `format` can.
    if (types?.["image/png"]) delete types["application/json"];
  }
  return spec;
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

/** Choosing a puzzle brings its example, unless the editor holds the user's own text. */
const followPuzzle = (setParameter, system) => (pathMethod, parameter, id, isXml) => {
  const { oas3Actions, oas3Selectors, specSelectors } = system;
  setParameter(pathMethod, parameter, id, isXml);
  if (parameter.get("name") !== "puzzle") return;
  const where = ["paths", ...pathMethod, "requestBody", "content", "text/plain", "examples"];
  const examples = specSelectors.specResolvedSubtree(where)?.toJS() ?? {};
  const text = textOf(oas3Selectors.requestBodyValue(...pathMethod));
  if (!examples[id] || !Object.values(examples).some(({ value }) => value === text)) return;
  const value = bodyOf(examples[id].value, oas3Selectors.requestContentType(...pathMethod));
  oas3Actions.setRequestBodyValue({ value, pathMethod });
};

const easyChoices = () => ({
  statePlugins: {
    oas3: { wrapActions: { setRequestContentType: followType } },
    spec: {
      wrapActions: {
        updateJsonSpec: (update) => (spec) => update(forPeople(spec)),
        changeParamByIdentity: followPuzzle,
      },
    },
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
