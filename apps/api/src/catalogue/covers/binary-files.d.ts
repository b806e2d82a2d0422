// The bundler copies such a file beside the thumbnailer, and gives its relative path.
declare module '*.wasm' {
  const path: string;
  export default path;
}

declare module '*.woff2' {
  const path: string;
  export default path;
}
