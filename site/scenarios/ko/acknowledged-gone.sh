#!kafka view=brokers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --replica-assignment 1:2:3
sim broker slow 2 20s
sim broker slow 3 20s
#: start

# 오늘은 팔로워가 느립니다. 쇼핑몰이 `acks=1` 설정으로 주문 3건을 보냅니다.
sim produce --topic orders --entities 3 --count 3 -X acks=1
sim get acknowledged orders
#> 3
#: then 3건 모두 확인 응답을 받았습니다. 가지고 있는 것은 리더뿐입니다.

# 리더가 죽고 팔로워가 이어받습니다.
#: ask 주문은 어떻게 될까요? | 새 리더가 가져온다 | 프로듀서가 다시 보낸다 | *유실된다
sim broker kill 1
sleep 12
sim get lost orders
#> 3
#: then 새 리더는 그 주문을 받은 적이 없습니다. 프로듀서는 도착했다고 들었으므로 재시도하지 않습니다.

# `acks=all` 설정으로 다시 보내고, 새 리더도 죽입니다.
sim produce --topic orders --entities 3 --count 3 -X acks=all
sim broker kill 2
sleep 12
sim get records orders
#> 3
#: then 이번 확인 응답은 동기화된 모든 레플리카를 기다렸으므로 3번 브로커에 3건이 모두 있습니다.
