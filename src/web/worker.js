// Runs the library off the page's thread. wasm-bindgen's own script stands before this one.

/** @param {MessageEvent<{wasm: string, rules: string, languages: string}>} first */
self.onmessage = ({ data: { wasm, rules, languages } }) => {
  const binary = atob(wasm);
  wasm_bindgen.initSync({ module: new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at)) });
  /** @param {MessageEvent<string>} question */
  self.onmessage = (question) => self.postMessage(wasm_bindgen.respond(question.data, rules, languages));
};
