mkdir -p docs/kafka-playground
tar -xzf kafka-playground.tgz -C docs/kafka-playground --strip-components=2 package/dist
jekyll build --safe --source docs --destination built
