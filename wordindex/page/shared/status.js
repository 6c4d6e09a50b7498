// One way to wait for the service: show that it is working, drop stale answers, and offer a way on from each fault.

import { Failure, Refusal } from "./api.js";
import { button, fill, h } from "./dom.js";
import { fitted, worded } from "./messages.js";

const NOTICEABLE = 250; // milliseconds of waiting

let leaving = new AbortController();

export const untilLeft = () => leaving.signal;

/** Stop whatever the view being left is waiting for. */
export function leaveView() {
  leaving.abort();
  leaving = new AbortController();
}

/**
 * A line that screen readers announce. `say` takes any messages and elements, and `fault` the same, in red.
 * Once it is given `remedies`, a message's remedy becomes a button if their `form` has it and `helps` says so.
 * `hasOffered` is then a promise of whether any did.
 */
export function statusLine() {
  const line = h("p.status", { role: "status" });
  let saying;

  async function offer(remedy, signal) {
    const { form, helps, apply } = line.remedies ?? {};
    const { changes, label } = fitted(remedy, form) ?? {};
    // A remedy that cannot even be tried is just not offered.
    if (!(changes && (await helps(changes, signal).catch(() => false))) || signal.aborted) return false;
    line.append(button(label, () => apply(changes), ".small"));
    return true;
  }

  function show(style, messages) {
    saying?.abort();
    saying = new AbortController();
    for (const each of ["bad", "working"]) line.classList.toggle(each, each === style);
    const said = messages
      .flat()
      .filter(Boolean)
      .map((each) => (each instanceof Node ? { text: each, remedies: [] } : worded(each, line.remedies?.form)));
    fill(
      line,
      said.map(({ text }, n) => [n > 0 && " ", text]),
    );
    line.offer(...said.flatMap(({ remedies }) => remedies));
  }

  line.offer = (...remedies) => {
    line.hasOffered = Promise.all(remedies.map((each) => offer(each, saying.signal))).then((all) => all.includes(true));
  };
  line.say = (...messages) => show("", messages);
  line.fault = (...messages) => show("bad", messages);
  line.refuse = (message) => (line.isTyping?.() ? line.say : line.fault)(message);
  line.wait = () => show("working", ["Working…"]);
  return line;
}

/**
 * Wrap a task so that each call cancels the one before. The task gets a signal, and then the call's arguments.
 * `shown` holds the last answer: it is dimmed until the next, kept after a failure, and emptied by a refusal.
 */
export function latest(status, task, shown = null) {
  const view = leaving.signal;
  let running;

  async function run(...values) {
    running?.abort();
    running = new AbortController();
    const signal = AbortSignal.any([running.signal, view]);
    const waiting = setTimeout(() => signal.aborted || status.wait(), NOTICEABLE);
    shown?.setAttribute("aria-busy", "true");
    try {
      signal.throwIfAborted();
      await task(signal, ...values);
      if (signal.aborted) return;
      shown?.classList.remove("stale");
      if (status.classList.contains("working")) status.say();
    } catch (error) {
      if (!signal.aborted) report(error, () => run(...values));
    } finally {
      clearTimeout(waiting);
      if (!signal.aborted) shown?.removeAttribute("aria-busy");
    }
  }

  function report(error, again) {
    if (error instanceof Refusal) {
      shown?.replaceChildren();
      status.refuse(error.said);
    } else if (error instanceof Failure) {
      shown?.classList.add("stale");
      status.fault(error.message, button("Try again", again, ".small"));
    } else {
      throw error;
    }
  }

  run.cancel = () => running?.abort();
  return run;
}
