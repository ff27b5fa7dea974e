import starlight from "@astrojs/starlight";

const base = "/course/";

export default {
  base,
  integrations: [
    starlight({
      title: "Course",
      head: [{ tag: "script", attrs: { src: `${base}kafka-playground/kafka-playground.js`, defer: true } }],
    }),
  ],
};
