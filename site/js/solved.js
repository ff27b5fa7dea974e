// Which of the course's exercises the reader has solved. The lessons and the main page both record that.
import { read, write } from "./storage.js";

/**
 * @param {string} exercise Its name=, which is the same in every language.
 * @returns {"alone" | "with-solution" | undefined}
 */
export function howSolved(exercise) {
  const stored = read(`solved:${exercise}`);
  if (stored === null) return undefined;
  return stored.includes('"solution":true') ? "with-solution" : "alone";
}

/**
 * Reading the solution afterwards does not take a mark away.
 * @param {import("./kafka-playground.js").KafkaCompleteDetail} detail
 */
export function recordSolved({ name, hints, solution }) {
  if (!solution || howSolved(name) !== "alone") write(`solved:${name}`, JSON.stringify({ hints, solution }));
}
