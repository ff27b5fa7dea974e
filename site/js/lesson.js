// The entry point of the course's pages.
import { trackProgress } from "./lesson/progress.js";
import { followLanguage, keepPlaceInTranslations } from "./lesson/translations.js";
import { keepExercises } from "./lesson/unfinished.js";

keepPlaceInTranslations();
followLanguage();
trackProgress();
keepExercises();
