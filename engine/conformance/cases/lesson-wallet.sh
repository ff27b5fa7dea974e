# The script wallet of site/lessons/en/02-keys.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic wallet --partitions 3
cat > wallet.csv <<EOF
order-1,user-1,top-up
order-2,user-4,top-up
order-3,user-1,charge
order-4,user-8,top-up
order-5,user-4,charge
order-6,user-8,charge
EOF
cat wallet.csv
cut -d, -f2- wallet.csv | kafka-console-producer.sh --bootstrap-server localhost:9092 \
  --topic wallet --reader-property parse.key=true --reader-property key.separator=,

# What the lesson shows in its picture.
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic wallet
