// The grading page's words, in the reader's language.
import { messages as grading } from "build:text/grading";
import { wordsOf } from "../words.js";

export const { say, translate } = wordsOf({ grading });
