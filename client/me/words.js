/** @type {Record<string, string>} */
export const MODES = { coop: "Together", race: "Race", daily: "Daily" };

/** @type {Record<string, string>} */
export const BOARDS = { beginner: "Beginner", intermediate: "Intermediate", expert: "Expert", custom: "Other sizes" };
