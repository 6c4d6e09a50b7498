// What the index holds. No view can be drawn without it, so loading waits here until the service has said.

import { ask } from "./api.js";
import { latest, statusLine } from "./status.js";

export const info = await new Promise((resolve) => {
  const status = statusLine();
  document.querySelector("main").replaceChildren(status);
  latest(status, async (signal) => resolve(await ask("info", {}, signal)))();
});
