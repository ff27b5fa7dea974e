import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.file.*;
import java.util.*;
import org.apache.kafka.clients.producer.*;
import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.utils.Utils;

/** Prints where the Java client puts records. Usage: "murmur2 KEYS" or "sticky TOPIC". */
public class Vectors {
  public static void main(String[] args) throws Exception {
    if (args[0].equals("murmur2")) murmur2(Path.of(args[1]));
    else sticky(args[1]);
  }

  static void murmur2(Path keys) throws Exception {
    System.out.println("key\tmurmur2 (signed)\tpartition of 3\tof 6\tof 7\tof 12\tof 100");
    for (String key : Files.readAllLines(keys)) {
      byte[] bytes = key.getBytes(UTF_8);
      String row = key + "\t" + Utils.murmur2(bytes);
      for (int count : new int[] {3, 6, 7, 12, 100}) {
        row += "\t" + BuiltInPartitioner.partitionForKey(bytes, count);
      }
      System.out.println(row);
    }
  }

  static void sticky(String topic) throws Exception {
    System.out.println("value bytes\tbatch.size\trecords for each draw, one to a batch");
    int[][] rows = {
      {10, 16384}, {100, 16384}, {1000, 16384}, {20000, 16384}, {0, 1000}, {57, 1000}, {58, 1000},
      {63, 1000}, {64, 1000}, {10, 780}, {10, 781}, {10, 1}
    };
    for (int[] row : rows) {
      System.out.println(row[0] + "\t" + row[1] + "\t" + recordsPerDraw(topic, row[0], row[1]));
    }
  }

  /** A draw may repeat the partition, so each run of one partition is a multiple of the answer. */
  static BigInteger recordsPerDraw(String topic, int valueBytes, int batchSize) throws Exception {
    Map<String, Object> config =
        Map.of("bootstrap.servers", "localhost:9092", "linger.ms", 0, "batch.size", batchSize);
    try (var producer = new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer())) {
      BigInteger divisor = BigInteger.ZERO;
      for (int runs = 0, length = 0, last = -1; runs < 4; length++) {
        int partition = producer.send(new ProducerRecord<>(topic, new byte[valueBytes])).get().partition();
        if (length > 0 && partition != last) {
          divisor = divisor.gcd(BigInteger.valueOf(length));
          length = 0;
          runs++;
        }
        last = partition;
      }
      return divisor;
    }
  }
}
