/** The bundler reads such a file as text. */
declare module '*.graphql' {
  const text: string;
  export default text;
}

/** The bundler reads such a file as bytes. */
declare module '*.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
