npm install ./kafka-playground.tgz
mkdir -p static/kafka-playground
cp -R node_modules/kafka-playground/dist/. static/kafka-playground
npx --no -- docusaurus build --out-dir built
