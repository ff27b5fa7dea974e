import java.nio.ByteBuffer;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.*;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.*;
import org.apache.kafka.common.*;
import org.apache.kafka.common.utils.internals.AppInfoParser;
import org.apache.kafka.coordinator.group.api.assignor.ConsumerGroupPartitionAssignor;
import org.apache.kafka.coordinator.group.api.assignor.SubscribedTopicDescriber;
import org.apache.kafka.coordinator.group.api.assignor.SubscriptionType;
import org.apache.kafka.coordinator.group.assignor.UniformAssignor;
import org.apache.kafka.coordinator.group.modern.GroupSpecImpl;
import org.apache.kafka.coordinator.group.modern.MemberSubscriptionAndAssignmentImpl;

/** Prints what Kafka's assignors make of random groups. Usage: SEED MEMBERSHIPS (for each assignor). */
public class Histories {
  static final String LEGEND = """
      # history SIDE ASSIGNOR              starts a new group
      # member NAME ID [INSTANCE-ID]       introduces a member
      # rebalance TOPIC=COUNT... # CAUSES  is followed by a row for each member, in joining order:
      #   NAME TOPICS GENERATION OWNED > ASSIGNED
      # t0-2,u1 means partitions 0 to 2 of t and 1 of u. A dash is nothing. ASSIGNED is ? where Kafka threw or hung.
      """;
  static final List<String> TOPICS = List.of("t", "u", "v", "w", "x");
  static final List<String> CLIENTS = List.of("console-consumer", "console-consumer", "billing", "consumer-shop-1", "注文");

  public static void main(String[] args) {
    // Kafka would log every double claim.
    System.setProperty("log4j2.loggerContextFactory", "org.apache.logging.log4j.simple.SimpleLoggerContextFactory");
    System.setProperty("log4j2.simplelogLevel", "OFF");
    System.out.printf("# Kafka %s, seed %s. Written by `make record-assignors`.%n%s", AppInfoParser.getVersion(), args[0], LEGEND);
    List<Strategy> strategies = List.of(
        new ClientSide(RangeAssignor::new),
        new ClientSide(RoundRobinAssignor::new),
        new ClientSide(StickyAssignor::new),
        new ClientSide(CooperativeStickyAssignor::new),
        new BrokerSide(new UniformAssignor()),
        new BrokerSide(new org.apache.kafka.coordinator.group.assignor.RangeAssignor()));
    Random random = new Random(Long.parseLong(args[0]));
    for (Strategy strategy : strategies) {
      for (int recorded = 0; recorded < Integer.parseInt(args[1]); ) {
        recorded += new Group(strategy, random).live();
      }
    }
  }

  static class Member {
    String name, id;
    Optional<String> instanceId;
    SortedSet<String> topics;
    List<TopicPartition> owned = List.of();
    int generation = -1;
  }

  interface Strategy {
    String title();

    /** Returns each member id's partitions. */
    Map<String, List<TopicPartition>> assign(List<Member> members, Map<String, Integer> counts);
  }

  record ClientSide(Supplier<ConsumerPartitionAssignor> assignor) implements Strategy {
    public String title() {
      return "client " + assignor.get().name();
    }

    public Map<String, List<TopicPartition>> assign(List<Member> members, Map<String, Integer> counts) {
      Map<String, Subscription> subscriptions = new HashMap<>();
      members.forEach(m -> subscriptions.put(m.id, subscription(m)));
      List<PartitionInfo> partitions = new ArrayList<>();
      counts.forEach((topic, count) -> {
        for (int p = 0; p < count; p++) partitions.add(new PartitionInfo(topic, p, null, new Node[0], new Node[0]));
      });
      Cluster cluster = new Cluster("cluster", List.of(), partitions, Set.of(), Set.of());
      Map<String, List<TopicPartition>> result = new HashMap<>();
      assignor.get().assign(cluster, new GroupSubscription(subscriptions)).groupAssignment()
          .forEach((id, assignment) -> result.put(id, assignment.partitions()));
      return result;
    }

    /** An eager member joins empty-handed: only its assignor's own bytes recall what it had. */
    @SuppressWarnings("removal")
    Subscription subscription(Member m) {
      ConsumerPartitionAssignor own = assignor.get();
      if (m.generation >= 0) {
        own.onAssignment(new Assignment(m.owned), new ConsumerGroupMetadata("group", m.generation, m.id, m.instanceId));
      }
      ByteBuffer userData = own.subscriptionUserData(m.topics);
      List<TopicPartition> held = cooperative() ? m.owned : List.of();
      Subscription subscription = new Subscription(List.copyOf(m.topics), userData, held, m.generation, Optional.empty());
      subscription.setGroupInstanceId(m.instanceId);
      return subscription;
    }

    boolean cooperative() {
      return assignor.get().supportedProtocols().contains(RebalanceProtocol.COOPERATIVE);
    }
  }

  record BrokerSide(ConsumerGroupPartitionAssignor assignor) implements Strategy {
    public String title() {
      return "broker " + assignor.name();
    }

    /** Real topic ids are random. These sort and hash in the order of the names. */
    static Uuid id(String topic) {
      return new Uuid(0, TOPICS.indexOf(topic) + 2);
    }

    static String name(Uuid id) {
      return TOPICS.get((int) id.getLeastSignificantBits() - 2);
    }

    public Map<String, List<TopicPartition>> assign(List<Member> members, Map<String, Integer> counts) {
      Map<String, MemberSubscriptionAndAssignmentImpl> specs = new HashMap<>();
      Map<Uuid, Map<Integer, String>> owners = new HashMap<>();
      for (Member m : members) {
        Set<Uuid> topics = new HashSet<>();
        m.topics.stream().filter(counts::containsKey).forEach(topic -> topics.add(id(topic)));
        Map<Uuid, Set<Integer>> target = new HashMap<>();
        byTopic(m.owned).forEach((topic, partitions) -> {
          target.put(id(topic), new HashSet<>(partitions));
          partitions.forEach(p -> owners.computeIfAbsent(id(topic), k -> new HashMap<>()).put(p, m.id));
        });
        var assignment = new org.apache.kafka.coordinator.group.modern.Assignment(target);
        specs.put(m.id, new MemberSubscriptionAndAssignmentImpl(Optional.empty(), m.instanceId, topics, assignment));
      }
      boolean alike = members.stream().map(m -> m.topics).distinct().count() == 1;
      var spec = new GroupSpecImpl(specs, alike ? SubscriptionType.HOMOGENEOUS : SubscriptionType.HETEROGENEOUS, owners);
      var describer = new SubscribedTopicDescriber() {
        public int numPartitions(Uuid topic) {
          return counts.get(name(topic));
        }

        public Set<String> racksForPartition(Uuid topic, int partition) {
          return Set.of();
        }
      };
      Map<String, List<TopicPartition>> result = new HashMap<>();
      assignor.assign(spec, describer).members().forEach((id, assignment) ->
          assignment.partitions().forEach((topic, partitions) -> partitions.forEach(p ->
              result.computeIfAbsent(id, k -> new ArrayList<>()).add(new TopicPartition(name(topic), p)))));
      return result;
    }
  }

  /** One group's random life. */
  static class Group {
    final Strategy strategy;
    final Random random;
    final List<String> topics;
    final boolean subscriptionsDiffer, hasStaticMembers;
    final int scale;
    final SortedMap<String, Integer> counts = new TreeMap<>();
    final List<Member> members = new ArrayList<>(), absent = new ArrayList<>();
    int introduced, generation;

    Group(Strategy strategy, Random random) {
      this.strategy = strategy;
      this.random = random;
      subscriptionsDiffer = random.nextBoolean();
      hasStaticMembers = random.nextInt(3) == 0;
      topics = TOPICS.subList(0, random.nextInt(subscriptionsDiffer ? 2 : 1, TOPICS.size() + 1));
      scale = pick(List.of(3, 6, 6, 12, 12, 60));
    }

    /** Returns the number of rebalances in which Kafka gave an assignment. */
    int live() {
      System.out.println("\nhistory " + strategy.title());
      topics.stream().filter(topic -> random.nextInt(8) > 0).forEach(this::grow);
      for (int n = random.nextInt(12) == 0 ? random.nextInt(10, 16) : random.nextInt(1, 4); n > 0; n--) join();
      rebalance("start");
      for (int step = 0; step < 12; step++) {
        List<String> causes = new ArrayList<>();
        do causes.add(change());
        while (random.nextInt(3) == 0);
        boolean revoked = rebalance(String.join(", ", causes));
        if (revoked && strategy instanceof ClientSide client && client.cooperative()) rebalance("second round");
      }
      return generation;
    }

    String change() {
      // A broker keeps the targets itself, so it meets no stale or double claim.
      boolean claims = strategy instanceof ClientSide;
      Member m = pick(members);
      int draw = random.nextInt(14);
      if (draw < 3) return join();
      if (draw < 5) return grow(pick(topics));
      if (draw < 8 && members.size() > 1) {
        members.remove(m);
        absent.add(m);
        return m.name + " leaves";
      }
      if (draw >= 8 && draw < 10 && subscriptionsDiffer) {
        m.topics = subscription();
        return m.name + " resubscribes";
      }
      if (draw >= 10 && draw < 13 && claims && !absent.isEmpty()) {
        m = absent.remove(random.nextInt(absent.size()));
        members.add(m);
        return m.name + " returns";
      }
      Member other = pick(members);
      if (draw == 13 && claims && other != m && other.generation >= 0) {
        Set<TopicPartition> owned = new HashSet<>(m.owned);
        other.owned.stream().filter(tp -> random.nextBoolean()).forEach(owned::add);
        m.owned = sorted(owned);
        m.generation = other.generation;
        return m.name + " claims from " + other.name;
      }
      return change();
    }

    String join() {
      Member m = new Member();
      m.name = "m" + ++introduced;
      boolean isStatic = hasStaticMembers && random.nextBoolean();
      m.instanceId = isStatic ? Optional.of("host" + random.nextInt(20) + m.name) : Optional.empty();
      m.id = strategy instanceof BrokerSide
          ? new Uuid(random.nextLong(), random.nextLong()).toString()
          : m.instanceId.orElse(pick(CLIENTS)) + "-" + new UUID(random.nextLong(), random.nextLong());
      m.topics = subscription();
      members.add(m);
      System.out.println("member " + m.name + " " + m.id + m.instanceId.map(id -> " " + id).orElse(""));
      return m.name + " joins";
    }

    String grow(String topic) {
      counts.merge(topic, 1 + random.nextInt(scale), Integer::sum);
      return topic + " grows";
    }

    /** Now and then it is empty, as under a pattern that nothing matches. */
    SortedSet<String> subscription() {
      SortedSet<String> chosen = new TreeSet<>(topics);
      if (subscriptionsDiffer) chosen.removeIf(topic -> random.nextInt(5) < 2);
      return chosen;
    }

    /** Returns whether some member lost a partition. */
    boolean rebalance(String causes) {
      Map<String, List<TopicPartition>> result = null;
      try {
        result = assignInTime();
        generation++;
      } catch (ExecutionException e) {
        causes += "; " + e.getCause().getClass().getSimpleName();
      } catch (TimeoutException | InterruptedException e) {
        causes += "; no answer";
      }
      StringBuilder text = new StringBuilder("rebalance");
      counts.forEach((topic, count) -> text.append(" " + topic + "=" + count));
      text.append(" # " + causes);
      boolean revoked = false;
      for (Member m : members) {
        text.append("\n  " + m.name + " " + orDash(String.join(",", m.topics)) + " " + m.generation + " " + format(m.owned));
        if (result == null) {
          text.append(" > ?");
          m.owned = List.of();
          continue;
        }
        List<TopicPartition> assigned = sorted(result.getOrDefault(m.id, List.of()));
        text.append(" > " + format(assigned));
        revoked |= !assigned.containsAll(m.owned);
        m.owned = assigned;
        m.generation = generation;
      }
      System.out.println(text);
      return revoked;
    }

    /** On rare differing subscriptions, the sticky assignors loop and ignore interrupts. */
    @SuppressWarnings("deprecation")
    Map<String, List<TopicPartition>> assignInTime() throws ExecutionException, TimeoutException, InterruptedException {
      var task = new FutureTask<>(() -> strategy.assign(members, counts));
      Thread thread = new Thread(task);
      thread.start();
      try {
        return task.get(5, TimeUnit.SECONDS);
      } finally {
        if (!task.isDone()) thread.stop();
      }
    }

    <T> T pick(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }
  }

  static List<TopicPartition> sorted(Collection<TopicPartition> partitions) {
    return partitions.stream().sorted(Comparator.comparing(TopicPartition::topic).thenComparing(TopicPartition::partition)).toList();
  }

  static SortedMap<String, List<Integer>> byTopic(List<TopicPartition> partitions) {
    SortedMap<String, List<Integer>> numbers = new TreeMap<>();
    partitions.forEach(tp -> numbers.computeIfAbsent(tp.topic(), k -> new ArrayList<>()).add(tp.partition()));
    return numbers;
  }

  static String format(List<TopicPartition> partitions) {
    List<String> runs = new ArrayList<>();
    byTopic(partitions).forEach((topic, numbers) -> {
      for (int first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers.get(last + 1) == numbers.get(last) + 1) last++;
        runs.add(topic + numbers.get(first) + (last > first ? "-" + numbers.get(last) : ""));
      }
    });
    return orDash(String.join(",", runs));
  }

  static String orDash(String text) {
    return text.isEmpty() ? "-" : text;
  }
}
