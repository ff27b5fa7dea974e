// The entry point of kafka-playground.js.
import { install } from "./install.js";

install();
