declare module 'jmespath' {
  const jmespath: {
    compile(expression: string): unknown;
    search(value: unknown, expression: string): unknown;
    tokenize(expression: string): { type: string; value: unknown; start: number }[];
  };
  export default jmespath;
}
