// Telling apart names that look alike.

// Letters of other scripts, and digits, that pass for Latin ones. Both lines are in the same order.
const LOOKALIKES = "аввсԁеһнііјкморԛѕтухѡαβεζηικμνορτυχ01i|";
const LATIN = "abbcdehhlljkmopqstyxwabezhlkmnoptyxolll";

/** What is left of a name once case, accents, spacing and a copied seat number are gone. @param {string} name */
export function skeleton(name) {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/#\d+\s*$/, "")
    .replace(/[\p{M}\p{C}\p{Z}\p{P}\p{Default_Ignorable_Code_Point}]/gu, "");
  return [...plain].map((letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter).join("");
}

/**
 * The ids of the seats whose name looks like another's, or like the page's word for its own player.
 * @param {Iterable<Seat>} seats
 */
export function namesakes(seats) {
  /** @type {Map<string, string[]>} */
  const groups = new Map([[skeleton("You"), [""]]]);
  for (const { id, name } of seats) {
    const key = skeleton(name);
    groups.set(key, [...(groups.get(key) ?? []), id]);
  }
  return new Set([...groups.values()].filter((ids) => ids.length > 1).flat());
}
