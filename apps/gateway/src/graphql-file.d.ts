/** The bundler reads such a file as text. */
declare module '*.graphql' {
  const text: string;
  export default text;
}
