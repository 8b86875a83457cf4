/** Wrangler bundles a .sql file as a text module. */
declare module '*.sql' {
  const text: string;
  export default text;
}
