// What was just typed in one of a grid's boxes.
//
// A composing keyboard, as Android has, sends the whole word so far with each key: C, then CA, then CAT, and CAT once
// more when the word is done. It may also begin afresh in each box, and then sends one letter at a time.

let composed = { text: "", box: null };

const forget = () => {
  composed = { text: "", box: null };
};
addEventListener("pointerdown", forget, true);
addEventListener("keydown", (event) => event.key === "Unidentified" || event.keyCode === 229 || forget(), true);

/** An input event's new `text`, after some letters were `erased`. Nothing, if it says nothing new. */
export function newlyTyped(event) {
  if (event.inputType?.startsWith("delete")) return { erased: 0, text: "" };
  const [before, text] = [composed, event.data ?? event.target.value];
  const isComposing = event.inputType === "insertCompositionText";
  composed = { text: isComposing ? text : "", box: event.target };
  if (!before.text) return { erased: 0, text };
  if (text === before.text)
    return isComposing && text.length === 1 && event.target !== before.box ? { erased: 0, text } : null;
  if (text.startsWith(before.text)) return { erased: 0, text: text.slice(before.text.length) };
  if (before.text.startsWith(text)) return { erased: before.text.length - text.length, text: "" };
  return { erased: 0, text };
}

/** An accent that waits for its letter, which must be left in its box. */
export const isHalfALetter = (event) => event.isComposing && /^[\p{Sk}\p{Lm}\p{M}~'"]$/u.test(event.data ?? "");
