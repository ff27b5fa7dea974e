// The entry point of kafka-playground.js.
import { install } from "./element/install.js";

install();
