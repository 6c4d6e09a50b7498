// The page's address, which holds a view's whole state so that it can be reloaded, shared and come back to.

export function queryString(parameters) {
  const pairs = Object.entries(parameters).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  return new URLSearchParams(pairs.filter(([, value]) => (value ?? "") !== "" && value !== false));
}

export const inAddress = () => new URLSearchParams(location.search);

/** As the service reads a switch. */
export const isTrue = (text) => text !== null && !["false", "0", "no", "off"].includes(text.toLowerCase());

/** A store that forgets, where the browser allows none. */
function storeOf(storage) {
  const attempt = (action) => {
    try {
      return action(window[storage]);
    } catch {
      return null;
    }
  };
  return {
    get: (key) => attempt((store) => JSON.parse(store.getItem(`wordindex.${key}`))),
    set: (key, value) => attempt((store) => store.setItem(`wordindex.${key}`, JSON.stringify(value))),
    remove: (key) => attempt((store) => store.removeItem(`wordindex.${key}`)),
    keys: (prefix) =>
      (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(`wordindex.${prefix}`))
        .map((key) => key.slice("wordindex.".length)),
  };
}

export const lasting = storeOf("localStorage");
export const thisTab = storeOf("sessionStorage");

let current = { view: "", search: "" };
let retry;

/** Note which view is on show, and the address that it was drawn from. */
export function enter(view) {
  clearTimeout(retry);
  current = { view, search: withoutCard() };
}

export const isOnShow = () => current.search === withoutCard();

function withoutCard() {
  const address = inAddress();
  address.delete("card");
  return address.toString();
}

export function remember(values) {
  const search = queryString({ view: current.view, ...values });
  thisTab.set(current.view, `?${search}`);
  clearTimeout(retry);
  try {
    history.replaceState(
      history.state,
      "",
      `?${queryString({ view: current.view, ...values, card: inAddress().get("card") })}`,
    );
    current.search = search.toString();
  } catch {
    retry = setTimeout(remember, 1000, values); // Safari allows only so many a minute
  }
}

/** A view as it was left. */
export const lastAddress = (view) => thisTab.get(view) ?? `?view=${view}`;

/** Show the same view at another address, from which Back returns. */
export function goTo(values) {
  history.pushState(null, "", `?${queryString({ view: current.view, ...values })}`);
  current.search = null;
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Let Back return to the view as it is now. */
export const takeStep = () => history.pushState(null, "");
