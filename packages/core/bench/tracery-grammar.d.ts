declare module "tracery-grammar" {
  const tracery: {
    createGrammar(rules: Record<string, string[]>): { flatten(rule: string): string; clearState(): void };
  };
  export default tracery;
}
