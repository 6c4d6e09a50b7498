// Asking the service, which holds all the rules.

import { queryString } from "./address.js";
import { cleaned } from "./clean.js";

const PATIENCE = 45_000; // milliseconds: far more than the service gives a search
const LONGEST_ADDRESS = 4_000; // characters. Anything longer is sent as a body, well before a proxy would refuse it

/** The service's answer to a request that is wrong. `said` is its message. */
export class Refusal extends Error {
  constructor(said) {
    super("The service refused the request.");
    this.said = said;
  }
}

/** No answer came, through no fault of the request's. */
export class Failure extends Error {}

const OUT_OF_TIME = "The search ran out of time.";
const FAILURES = { 408: OUT_OF_TIME, 503: "The service is busy, or cannot read its index." };

export const address = (route, parameters = {}) => `v1/${route}?${queryString(cleaned(route, parameters))}`;

/** The route's JSON with any `notes`, or a document's text or bytes. Once `signal` is aborted, it gives nothing. */
export async function ask(route, parameters, signal) {
  const patience = AbortSignal.timeout(PATIENCE);
  const options = {
    signal: AbortSignal.any([signal ?? patience, patience]),
    headers: { "Wordindex-Wording": "parts" },
  };
  try {
    const answer = await read(await send(route, parameters, options));
    signal?.throwIfAborted();
    return answer;
  } catch (error) {
    if (signal?.aborted || error instanceof Refusal || error instanceof Failure) throw error;
    throw new Failure(patience.aborted ? OUT_OF_TIME : "The service did not answer properly.");
  }
}

function send(route, parameters, options) {
  if (address(route, parameters).length <= LONGEST_ADDRESS) return fetch(address(route, parameters), options);
  const pairs = queryString(cleaned(route, parameters));
  const values = (name) => (Array.isArray(parameters[name]) ? pairs.getAll(name) : pairs.get(name));
  const body = JSON.stringify(Object.fromEntries([...pairs.keys()].map((name) => [name, values(name)])));
  return fetch(`v1/${route}`, { ...options, method: "POST", body });
}

async function read(response) {
  if ([400, 413].includes(response.status)) throw new Refusal((await response.json()).error);
  if (!response.ok) throw new Failure(FAILURES[response.status] ?? "The service did not answer properly.");
  const type = response.headers.get("Content-Type");
  if (type === "application/octet-stream") return response.blob();
  // A proxy's own error page is HTML too, but lacks the header that the service puts on its documents.
  if (type?.startsWith("text/html") && response.headers.has("X-Content-Type-Options")) return response.text();
  return { ...(await response.json()), notes: JSON.parse(response.headers.get("Wordindex-Notes") ?? "[]") };
}

/** Whether a query has any result. */
export const hasAnswer = async (route, query, signal) =>
  (await ask(route, { ...query, limit: 1, timeout: 2 }, signal)).results.length > 0;
