// Undo and redo, of anything that can be written as text.

/** `restore` takes what `snapshot` gave. `past` and `future` are the steps to begin with, and are kept up to date. */
export function undoable(snapshot, restore, { past = [], future = [] } = {}) {
  let typingIn = null;

  function travel(from, to) {
    to.push(snapshot());
    typingIn = null;
    restore(from.pop());
  }

  return {
    /** Call it before each change. All that is typed in one `field`, without a break, is one step. */
    mark(field = null) {
      if (!field || field !== typingIn) past.push(snapshot());
      [typingIn, future.length] = [field, 0];
    },
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
  };
}

/** Let Ctrl+Z undo in an element, and Ctrl+Y or Ctrl+Shift+Z redo. */
export function undoKeys(element, steps) {
  element.addEventListener("keydown", (event) => {
    if (!((event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key))) return;
    event.preventDefault();
    const isRedo = event.key.toLowerCase() === "y" || event.shiftKey;
    if (isRedo && steps.canRedo()) steps.redo();
    if (!isRedo && steps.canUndo()) steps.undo();
  });
}
