npm install ./kafka-playground.tgz
mkdir -p docs/public/kafka-playground
cp -R node_modules/kafka-playground/dist/. docs/public/kafka-playground
npx --no -- vitepress build docs --outDir built
