echo x | kcat -b localhost:9092 -P -t t
kcat -b localhost:9092 -C -t t -e -p 1 -o s@1
kcat -b localhost:9092 -C -t t -e -p 1 -o e@1
