#!kafka view=log,producers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
#: start

# 멱등성이 없는 프로듀서가 결제 한 건을 보냅니다. 브로커는 기록하지만 응답이 유실됩니다.
#: ask 결제는 로그에 몇 번 들어갈까요? | 한 번 | *두 번
sim net drop-ack
sim produce --topic orders --count 1 --events paid -X enable.idempotence=false
sim get records orders
#> 2
#: then 프로듀서는 응답이 사라졌는지 요청이 사라졌는지 알 수 없습니다. 그래서 결제를 다시 보냈습니다.

# 응답이 한 번 더 유실되게 합니다. 이번에는 멱등 프로듀서가 발송 이벤트 한 건을 보냅니다.
sim net drop-ack
sim produce --topic orders --count 1 --events shipped -X enable.idempotence=true
sim get containing orders shipped
#> 1
#: then 이번에도 재시도했지만 브로커가 시퀀스 번호로 같은 배치임을 알아봤습니다. 멱등성은 기본적으로 Java 클라이언트에서는 켜져 있고 librdkafka에서는 꺼져 있습니다.
