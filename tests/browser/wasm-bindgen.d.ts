// What wasm-bindgen's script gives the worker.
declare global {
  const wasm_bindgen: {
    initSync(source: { module: BufferSource }): unknown;
    respond(query: string, rules: string, languages: string): string;
  };
}
export {};
