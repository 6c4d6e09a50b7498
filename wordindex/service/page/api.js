// Asking the service, which holds all the rules.

export function queryString(parameters) {
  const pairs = Object.entries(parameters).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  return new URLSearchParams(pairs.filter(([, value]) => value !== "" && value !== false && value != null));
}

export const address = (route, parameters = {}) => `v1/${route}?${queryString(parameters)}`;

/** The route's JSON with any `notes`, or its text. Throws the service's message. */
export async function ask(route, parameters, signal) {
  const response = await fetch(address(route, parameters), { signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("The service is not answering. Is `wordindex serve` still running?");
  });
  if (!response.headers.get("Content-Type")?.includes("json")) return response.text();
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return { ...body, notes: JSON.parse(response.headers.get("Wordindex-Notes") ?? "[]") };
}

let leaving = new AbortController();

export const untilLeft = () => leaving.signal;

/** Stop whatever the view being left is waiting for. */
export function leaveView() {
  leaving.abort();
  leaving = new AbortController();
}

/** Wrap a task so that each call cancels the one before, and its failures go to a status line. */
export function latest(status, task) {
  const view = leaving.signal;
  let running;
  view.addEventListener("abort", () => running?.abort());
  return async (...values) => {
    running?.abort();
    const { signal } = (running = new AbortController());
    try {
      if (!view.aborted) await task(signal, ...values);
    } catch (error) {
      if (!signal.aborted) status.say(error);
    }
  };
}

export const info = await ask("info", {});
