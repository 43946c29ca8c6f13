// Requests to the service. Each has a time limit, and is retried if the service is busy.

const ROOT = new URL("../", import.meta.url); // relative to this script, to keep any path prefix
const PATIENCE_SECONDS = 30;
const RETRIES = 3;

// Why a request failed: the service's problem+json, or a `detail` of our own.
export class Refusal extends Error {
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

export function address(route, puzzle = "", query = {}) {
  const url = new URL(puzzle ? `v1/${route}/${puzzle}` : `v1/${route}`, ROOT);
  url.search = new URLSearchParams(query);
  return url.href;
}

// Posts `text`, if there is any, and gives the reply's JSON. `onBusy` gets a sentence to show.
export async function ask(url, { text, signal, onBusy } = {}) {
  for (let retries = 0; ; retries++) {
    const { response, content } = await exchange(url, text, signal);
    signal?.throwIfAborted();
    if (response.ok) return content;
    if (response.status !== 503 || retries === RETRIES) throw new Refusal(content);
    const seconds = Number(response.headers.get("Retry-After")) || 1;
    onBusy?.(`The service is busy. Trying again in ${seconds} s…`);
    await sleep(seconds);
  }
}

async function exchange(url, text, signal) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), PATIENCE_SECONDS * 1000);
  try {
    const response = await fetch(url, {
      method: text === undefined ? "GET" : "POST",
      body: text,
      signal: AbortSignal.any(signal ? [signal, late.signal] : [late.signal]),
    });
    return { response, content: await (response.ok ? response.json() : problemIn(response)) };
  } catch {
    signal?.throwIfAborted();
    const how = late.signal.aborted ? `within ${PATIENCE_SECONDS} seconds` : "at all";
    throw new Refusal({ detail: `The service did not answer ${how}. Try again.` });
  } finally {
    clearTimeout(timer);
  }
}

// Someone else's proxy may answer in HTML.
function problemIn(response) {
  if (response.headers.get("Content-Type")?.includes("problem+json")) return response.json();
  return { detail: `The service answered with the status ${response.status}. Try again.` };
}

export function sleep(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}
