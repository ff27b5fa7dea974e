const baseUrl = "/course/";

export default {
  title: "Course",
  url: "https://example.org",
  baseUrl,
  scripts: [{ src: `${baseUrl}kafka-playground/kafka-playground.js`, defer: true }],
  plugins: [["@docusaurus/plugin-content-docs", { routeBasePath: "/" }]],
  themes: ["@docusaurus/theme-classic"],
  themeConfig: { navbar: { title: "Course" } },
};
