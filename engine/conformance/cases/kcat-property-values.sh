try() { for pair in "$@"; do kcat -X "$pair" -V 2>&1 > /dev/null && echo "takes $pair"; done; true; }
try max.poll.records=1 max.request.size=1 buffer.memory=1 fetch.max.wait.ms=1 key.serializer=x group.protocol=consumer
try linger=5 Linger.ms=5 'linger.ms =5' =5 topic.linger.ms=5 topic.topic.acks=1 topic.colour=1 socket.colour=1
try ssl.truststore.password=x schema.registry.url=x
try ssl.truststore.location=x sasl.jaas.config=x | cut -d, -f1
try check.crcs={0,1,t,F,TRUE,False,yes,no,on,2,01,' true'}
try retries={5,+5,' 5',5s,1.9,1e3,0x10,010,five,-,2147483648,4294967297,99999999999999999999}
try message.max.bytes={1e6,0x10,010,1MB,999,1000}
try linger.ms={0.5,.5,5.,1e2,1e7,5ms,-0.5,900000.5,x,.}
try acks={all,ALL,-1,0,1,2,1000,1001,-2,none} topic.metadata.refresh.interval.ms={-1,0,-2}
try auto.offset.reset={smallest,earliest,beginning,largest,latest,end,error,EARLIEST,' end','end ',none,by_duration:PT1H}
try compression.codec={none,gzip,snappy,lz4,zstd,inherit,GZIP,zip} isolation.level={READ_COMMITTED,read_uncommitted,x}
try partitioner={random,consistent,consistent_random,murmur2,murmur2_random,fnv1a,fnv1a_random,Murmur2,' fnv1a'}
try security.protocol={plaintext,SSL,sasl_plaintext,SASL_SSL,tls} broker.address.family={any,v4,v6,v5}
try debug={all,broker,'broker,topic','cgrp, fetch',+msg,-msg,'broker,x',eos,conf} builtin.features={gzip,'ssl,sasl',x}
try sasl.mechanism={PLAIN,x,'PLAIN,GSSAPI'} broker.version.fallback={2.0.0,0.9.0,0.8.2,0.7.0,x} 'topic.blacklist=^a,b'
try queuing.strategy={fifo,lifo} offset.store.method={file,broker,none} ssl.endpoint.identification.algorithm={none,https}
kcat -z inherit -V
kcat -V -X colour=blue
kcat -V
