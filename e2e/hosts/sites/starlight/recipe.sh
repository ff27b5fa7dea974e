npm install ./kafka-playground.tgz
mkdir -p public/kafka-playground
cp -R node_modules/kafka-playground/dist/. public/kafka-playground
npx --no -- astro build --outDir built
