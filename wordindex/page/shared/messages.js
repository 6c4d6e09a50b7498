// The service's messages in the page's own words. An option is named by its field's label, and a remedy is a button.

const REMEDIES = {
  double: () => "Let the words down differ",
  max_steps: (steps) => `Allow ${steps} steps`,
  max_words: () => "Allow more words",
  moves: (moves) => (moves.includes("anagram") ? "Allow mixing the letters too" : "Allow adding and dropping letters"),
  offensive: () => "Allow offensive words",
  phrases: () => "Allow phrases",
  proper: () => "Allow names",
  replace: () => "Go without",
  unfit: () => "Allow words that are not for a classroom",
  unlisted: () => "Use it anyway",
  vocab: () => "Allow rarer words",
};

const BEFORE_LAST_CLAUSE = /^(.*)(?:([.?]) |; |, or )/s;
const SENTENCE_END = /[.?](?= |$)/;

/** A message's text, less each clause that has a remedy or an option that `form` lacks; and each clause's remedies. */
export function worded(message, form) {
  let text = "";
  let dropping = null; // the remedies of the clause that is being left out
  const remedies = [];

  function addOption({ option, value, remedy }) {
    const label = !remedy && labelOf(form?.elements.namedItem(option));
    const kept = text.match(BEFORE_LAST_CLAUSE);
    if (!dropping && kept && !label) {
      text = kept[1] + (kept[2] ?? ".");
      dropping = {};
      remedies.push(dropping);
    }
    if (!dropping) text += `“${label || option.replaceAll("_", " ")}”`;
    else if (remedy) dropping[option] = String(value);
  }

  function addText(part) {
    if (dropping && !SENTENCE_END.test(part)) return;
    text += dropping ? part.slice(part.search(SENTENCE_END) + 1) : part;
    dropping = null;
  }

  for (const part of message?.parts ?? [message ?? ""]) (typeof part === "string" ? addText : addOption)(part);
  return { text, remedies };
}

export const textOf = (message) => worded(message).text;

const labelOf = (field) => field?.labels?.[0]?.querySelector("span")?.textContent;

/** A remedy as values for a form's fields, with its button's label; or nothing, if the form cannot take it. */
export function fitted(remedy, form) {
  const entries = Object.entries(remedy).map(([option, value]) => [
    option,
    valueFor(form?.elements.namedItem(option), option, value),
  ]);
  if (entries.length === 0 || entries.some(([option, value]) => value === undefined || !REMEDIES[option])) return null;
  const labels = entries.map(([option, value]) => REMEDIES[option](value));
  return { changes: Object.fromEntries(entries), label: labels.join(" and ").replace("and Allow", "and") };
}

function valueFor(field, option, value) {
  if (!field?.options) return field && value;
  const values = [...field.options].map((each) => each.value);
  return option === "max_words"
    ? values.reduce((a, b) => (Number(b) > Number(a) ? b : a))
    : values.find((each) => each === value);
}
