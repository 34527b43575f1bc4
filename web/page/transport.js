// Sends a request to the server or, on a static site, to a worker that runs the same code.
// Either way it gives a status and a text. Where no answer came, the status is a word:
// "silent" for a server, "unloaded" if the game could not be downloaded, "forbidden" if
// the host's policy does not let it run, or "stopped".

import { $ } from "./text.js";

// examples/site puts the size of game.wasm into the page.
const wasmSize = Number(document.documentElement.dataset.wasmSize);
export const isStatic = wasmSize > 0;

export const send = (url, body, patience) => (isStatic ? toWorker : toServer)(url, body, patience);

// A busy proxy cuts off a request now and then. The routes keep no state, so it is safe to send again.
async function toServer(url, body, patience, mayRepeat = true) {
  const signal = AbortSignal.timeout(patience);
  try {
    const headers = { "X-Requested-With": "Triangles" }; // tells the server that it is no other site's page
    const response = await fetch(url, { method: "POST", headers, body, signal });
    return { status: response.status, text: await response.text() };
  } catch {
    return mayRepeat && !signal.aborted ? toServer(url, body, patience, false) : { status: "silent" };
  }
}

let worker;

// A policy that keeps the worker from starting is reported to the page. The worker reports the others.
addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective }) => {
  if (disposition === "enforce" && effectiveDirective === "worker-src") worker?.onmessage({ data: { failed: "forbidden" } });
});

// heard waits for the worker's next message. The page sends one request at a time.
function heard(patience, otherwise) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, patience, { failed: otherwise });
    worker.onmessage = worker.onerror = ({ data = { failed: otherwise } }) => {
      clearTimeout(timer);
      resolve(data);
    };
  });
}

async function load() {
  worker = new Worker(new URL("worker.js", import.meta.url));
  $("loading").hidden = false;
  let news = { loaded: 0 };
  while (news.loaded >= 0) {
    $("progress").value = news.loaded / wasmSize;
    news = await heard(60_000, "unloaded");
  }
  $("loading").hidden = true;
  return news;
}

async function toWorker(url, body, patience) {
  const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
  let answer = worker ? {} : await load();
  if (!answer.failed) {
    worker.postMessage({ url: "/" + url, body: bytes });
    answer = await heard(patience, "stopped");
  }
  if (!answer.failed) return answer;
  worker.terminate();
  worker = null; // the next request starts another
  return { status: answer.failed };
}
