mkdir -p static/kafka-playground
tar -xzf kafka-playground.tgz -C static/kafka-playground --strip-components=2 package/dist
hugo --destination built
