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

/** Swagger UI names the download of any text `.html`. */
const textDownloads = ({ React }) => ({
  wrapComponents: {
    HighlightCode: (Original) => (props) => {
      const isPage = String(props.children).startsWith("<");
      const fileName = isPage ? props.fileName : props.fileName?.replace(/\.html$/, ".txt");
      return React.createElement(Original, { ...props, fileName });
    },
  },
});

/** The spec is written for generated clients. A person wants a menu of puzzles, and to paste text. */
function forPeople(spec) {
  const puzzle = spec.components.parameters.Puzzle;
  puzzle.schema.enum = puzzle.schema["x-extensible-enum"];
  puzzle.example = puzzle.schema.enum[0];
  delete puzzle.examples;
  for (const { post } of Object.values(spec.paths)) {
    if (!post) continue;
    const [body, reply] = [post.requestBody, post.responses[200]];
    body.content = { "text/plain": body.content["text/plain"], ...body.content };
    // The menu of media types sets Accept, which cannot ask for a JSON picture. `format` can.
    if ("image/png" in reply.content) delete reply.content["application/json"];
  }
  return spec;
}

const tailoredSpec = () => ({
  statePlugins: {
    spec: { wrapActions: { updateJsonSpec: (update) => (spec) => update(forPeople(spec)) } },
  },
});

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
const followType =
  (setType, { oas3Actions, oas3Selectors }) =>
  (choice) => {
    const { value: type, pathMethod } = choice;
    const body = oas3Selectors.requestBodyValue(...pathMethod);
    const changed = type !== oas3Selectors.requestContentType(...pathMethod);
    setType(choice);
    if (body && changed)
      oas3Actions.setRequestBodyValue({ value: bodyOf(textOf(body), type), pathMethod });
  };

/** Choosing a puzzle brings its example, unless the editor holds the user's own text. */
const followPuzzle =
  (change, system) =>
  (pathMethod, parameter, name, ...rest) => {
    const { oas3Actions, oas3Selectors, specSelectors } = system;
    change(pathMethod, parameter, name, ...rest);
    if (parameter.get("name") !== "puzzle") return;
    const where = ["paths", ...pathMethod, "requestBody", "content", "text/plain", "examples"];
    const examples = specSelectors.specJson().getIn(where)?.toJS() ?? {};
    const text = textOf(oas3Selectors.requestBodyValue(...pathMethod));
    if (!examples[name] || !Object.values(examples).some(({ value }) => value === text)) return;
    const value = bodyOf(examples[name].value, oas3Selectors.requestContentType(...pathMethod));
    oas3Actions.setRequestBodyValue({ value, pathMethod });
  };

const bodyFollowsChoices = () => ({
  statePlugins: {
    oas3: { wrapActions: { setRequestContentType: followType } },
    spec: { wrapActions: { changeParamByIdentity: followPuzzle } },
  },
});

// Swagger UI has dark colours, but only its top bar, which we leave out, turns them on.
const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.onchange();

SwaggerUIBundle({
  // Found from this script's address, so that it works under any path prefix.
  url: new URL("../openapi.json", document.currentScript.src).href,
  dom_id: "#docs",
  plugins: [workingCurl, textDownloads, tailoredSpec, bodyFollowsChoices],
  // Colouring a real input's JSON picture would freeze the page.
  syntaxHighlight: false,
  // With no validatorUrl, Swagger UI calls no other host.
  validatorUrl: null,
});
