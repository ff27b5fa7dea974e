// The entry point of the course's pages.
import { trackProgress } from "./lesson/progress.js";
import { followLanguage, keepPlaceInTranslations } from "./lesson/translations.js";

keepPlaceInTranslations();
followLanguage();
trackProgress();
