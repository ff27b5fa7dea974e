mkdir -p src/kafka-playground
tar -xzf kafka-playground.tgz -C src/kafka-playground --strip-components=2 package/dist
mdbook build --dest-dir built
