mkdir -p kafka-playground
tar -xzf kafka-playground.tgz -C kafka-playground --strip-components=2 package/dist
mkdir built
cp -R index.html docs kafka-playground node_modules/reveal.js/dist built
