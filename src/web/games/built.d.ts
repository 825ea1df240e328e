// What scripts/covers.ts and scripts/rule-count.ts make of an import.

declare module '*?cover' {
  const url: string;
  export default url;
}

declare module '*?count' {
  const count: number;
  export default count;
}
