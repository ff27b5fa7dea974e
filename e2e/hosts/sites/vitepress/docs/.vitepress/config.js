const base = "/course/";

export default {
  title: "Course",
  base,
  head: [["script", { src: `${base}kafka-playground/kafka-playground.js`, defer: "" }]],
  themeConfig: {
    search: { provider: "local" },
    sidebar: [
      { text: "Keys", link: "/keys" },
      { text: "Groups", link: "/groups" },
    ],
  },
};
