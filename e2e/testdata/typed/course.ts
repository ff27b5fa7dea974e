// A course's use of the installed package. Each expected error fails the check if a type decays to any.
/// <reference types="kafka-playground" />
import type { KafkaRunResult } from "kafka-playground";

const el = document.createElement("kafka-playground");
el.paused = true;
await el.ready;
const result: KafkaRunResult = await el.run("sim digest");
console.log(result.stdout.trim(), result.stderr.trim(), result.notes.join(), result.code.toFixed(), new URL(await el.link()));

document.addEventListener("kafka-step", ({ detail }) => console.log(detail.name, detail.step / detail.steps));
window.addEventListener("kafka-goal", ({ detail }) => console.log(detail.text, detail.met, detail.goal / detail.goals));
el.addEventListener("kafka-complete", ({ detail }) => {
  console.log(detail.hints, detail.solution);
  // @ts-expect-error only kafka-step counts steps
  console.log(detail.step);
});

// @ts-expect-error a script is a string
el.run(["sim", "digest"]);
// @ts-expect-error ready cannot be set
el.ready = Promise.resolve();
