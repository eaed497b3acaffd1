// Runs the library off the page's thread. wasm-bindgen's own script stands before this one.

/** @param {string} base64 The gzipped module. */
async function load(base64) {
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  wasm_bindgen.initSync({ module: new Uint8Array(await new Response(unpacked).arrayBuffer()) });
}

/** @param {MessageEvent<{wasm: string, rules: string, languages: string}>} first */
self.onmessage = ({ data: { wasm, rules, languages } }) => {
  const loaded = load(wasm);
  /** @param {MessageEvent<string>} question */
  self.onmessage = (question) =>
    loaded
      .then(() => self.postMessage(wasm_bindgen.respond(question.data, rules, languages)))
      // The page hears of errors, but not of broken promises.
      .catch((error) => self.reportError(error));
};
