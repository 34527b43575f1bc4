// On a static site, this worker runs the server's code, which is game.wasm. It tells the
// page how much has loaded, that it is ready or has failed, and then each answer.

// web.ServeWorker calls this, with the function that answers a request.
self.listenToTriangles = (answer) => {
  onmessage = ({ data }) => answer(data.url, data.body, (status, text) => postMessage({ status, text }));
  postMessage({ ready: true });
};

// Only this event tells a refusal by the host's policy from a failed download. It comes after the error.
addEventListener("securitypolicyviolation", ({ disposition }) => disposition === "enforce" && postMessage({ failed: "forbidden" }));

async function run() {
  importScripts("wasm_exec.js");
  const response = await fetch("game.wasm", { cache: "no-cache" });
  if (!response.ok) throw new Error(`status ${response.status}`);
  const reader = response.body.getReader(), chunks = [];
  for (let loaded = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    loaded += value.length;
    postMessage({ loaded });
  }
  // From the bytes, so that it does not matter which type the host gives the file.
  const go = new Go(), { instance } = await WebAssembly.instantiate(await new Blob(chunks).arrayBuffer(), go.importObject);
  await go.run(instance);
}

run().then(() => postMessage({ failed: "stopped" }), () => setTimeout(() => postMessage({ failed: "unloaded" }), 200));
