// Plays the table's sounds.

/** @param {string} _name */
export function play(_name) {}
