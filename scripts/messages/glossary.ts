export const GLOSSARY: Readonly<Record<string, string>> = {};
