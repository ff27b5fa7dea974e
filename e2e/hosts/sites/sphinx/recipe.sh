mkdir -p docs/_static/kafka-playground
tar -xzf kafka-playground.tgz -C docs/_static/kafka-playground --strip-components=2 package/dist
sphinx-build -W docs built
