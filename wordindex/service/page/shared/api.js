// Asking the service, which holds all the rules.

import { queryString } from "./address.js";

const PATIENCE = 45_000; // milliseconds: far more than the service gives a search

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

export const address = (route, parameters = {}) => `v1/${route}?${queryString(parameters)}`;

/** The route's JSON with any `notes`, or a worksheet's text. Once `signal` is aborted, it gives nothing. */
export async function ask(route, parameters, signal) {
  const patience = AbortSignal.timeout(PATIENCE);
  const options = {
    signal: AbortSignal.any([signal ?? patience, patience]),
    headers: { "Wordindex-Wording": "parts" },
  };
  try {
    const answer = await read(await fetch(address(route, parameters), options), route === "worksheet");
    signal?.throwIfAborted();
    return answer;
  } catch (error) {
    if (signal?.aborted || error instanceof Refusal || error instanceof Failure) throw error;
    throw new Failure(patience.aborted ? OUT_OF_TIME : "The service did not answer properly.");
  }
}

async function read(response, isText) {
  if (response.status === 400) throw new Refusal((await response.json()).error);
  if (!response.ok) throw new Failure(FAILURES[response.status] ?? "The service did not answer properly.");
  if (isText) return response.text();
  return { ...(await response.json()), notes: JSON.parse(response.headers.get("Wordindex-Notes") ?? "[]") };
}

/** Whether a query has any result. */
export const hasAnswer = async (route, query, signal) =>
  (await ask(route, { ...query, limit: 1, timeout: 2 }, signal)).results.length > 0;
