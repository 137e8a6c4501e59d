// The values that each message takes. A test checks the client against the catalogue's own.
interface Catalogue {
  [id: string]: [values?: import("./words.js").Values];
}
