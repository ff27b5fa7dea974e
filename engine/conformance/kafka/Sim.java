import java.time.Duration;
import java.util.*;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.consumer.*;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.slf4j.LoggerFactory;

/** The playground's `sim consume` on the real Java client, with the same flags and output. */
public class Sim {
  final Properties settings = new Properties();
  final List<String> topics = new ArrayList<>();
  final Map<Integer, Long> slow = new HashMap<>();
  String commit = "auto";
  long limit = -1, work, processed;
  volatile boolean stopping;

  public static void main(String[] args) throws InterruptedException {
    if (args.length % 2 == 0 || !args[0].equals("consume")) {
      throw new IllegalArgumentException("usage: sim consume [FLAG VALUE]...");
    }
    new Sim(args).run();
  }

  Sim(String[] args) {
    Map<String, String> users = new HashMap<>();
    for (int i = 1; i < args.length; i += 2) {
      String value = args[i + 1];
      String[] pair = value.split("=", 2);
      switch (args[i]) {
        case "--topic" -> topics.addAll(List.of(value.split(",")));
        case "--group" -> settings.put("group.id", value);
        case "--count" -> limit = Long.parseLong(value);
        case "--work" -> work = millis(value);
        case "--slow" -> slow.put(Integer.parseInt(pair[0]), millis(pair[1]));
        case "--commit" -> commit = value;
        case "-X" -> users.put(pair[0], pair[1]);
        default -> throw new IllegalArgumentException("unknown flag " + args[i]);
      }
    }
    settings.put("client.id", "sim-consume");
    settings.put("auto.offset.reset", "earliest");
    settings.put("enable.auto.commit", String.valueOf(commit.equals("auto")));
    settings.putAll(users);
    settings.put("bootstrap.servers", "localhost:9092,localhost:9093,localhost:9094");
  }

  static long millis(String text) {
    if (text.endsWith("ms")) return Long.parseLong(text.replace("ms", ""));
    return Duration.parse("PT" + text).toMillis();
  }

  void run() throws InterruptedException {
    CountDownLatch closed = new CountDownLatch(1);
    // A plain kill lets the batch finish.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      stopping = true;
      try {
        closed.await();
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }));
    try (var consumer = new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
      consumer.subscribe(topics);
      while (!stopping && processed != limit) {
        process(consumer, poll(consumer));
      }
    } finally {
      System.err.println("Processed " + processed + " records.");
      closed.countDown();
    }
  }

  /** Returns the partition of each polled record, and rewinds over those beyond the count. */
  List<Integer> poll(Consumer<byte[], byte[]> consumer) {
    List<Integer> batch = new ArrayList<>();
    Map<TopicPartition, Long> surplus = new HashMap<>();
    for (var record : consumer.poll(Duration.ofMillis(200))) {
      if (processed + batch.size() == limit) {
        surplus.putIfAbsent(new TopicPartition(record.topic(), record.partition()), record.offset());
      } else {
        batch.add(record.partition());
      }
    }
    surplus.forEach(consumer::seek);
    return batch;
  }

  void process(Consumer<?, ?> consumer, List<Integer> batch) throws InterruptedException {
    if (batch.isEmpty()) return;
    commitIf("before", consumer);
    for (int partition : batch) {
      Thread.sleep(slow.getOrDefault(partition, work));
      processed++;
    }
    commitIf("after", consumer);
  }

  void commitIf(String moment, Consumer<?, ?> consumer) {
    try {
      if (commit.equals(moment)) consumer.commitSync();
    } catch (CommitFailedException | RebalanceInProgressException e) {
      LoggerFactory.getLogger("sim consume").warn("Commit failed", e);
    }
  }
}
