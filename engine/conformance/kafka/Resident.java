import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.*;
import org.apache.kafka.common.utils.internals.Exit;

/**
 * Calls Kafka's tools without starting a JVM for each. A request is a line of URL-encoded words:
 * "TOOL STDIN ARG...", or "empty". The answer is a line "STATUS STDOUT STDERR".
 */
public class Resident {
  static final String ADDRESS = "localhost:9092";
  static final ByteArrayOutputStream stdout = new ByteArrayOutputStream();
  static final ByteArrayOutputStream stderr = new ByteArrayOutputStream();
  static final Map<String, String> classes = new HashMap<>();

  public static void main(String[] args) throws Exception {
    for (String line : Files.readAllLines(Path.of(args[0]))) {
      classes.put(line.split(" ")[0], line.split(" ")[1]);
    }
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintStream answers = System.out;
    System.setOut(new PrintStream(stdout, true, UTF_8));
    System.setErr(new PrintStream(stderr, true, UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      List<String> words =
          Arrays.stream(line.split(" ", -1)).map(word -> URLDecoder.decode(word, UTF_8)).toList();
      stdout.reset();
      stderr.reset();
      answers.println(line.equals("empty") ? empty() : new Call().run(words));
    }
  }

  static String answer(int status) {
    return status + " " + URLEncoder.encode(stdout.toString(UTF_8), UTF_8)
        + " " + URLEncoder.encode(stderr.toString(UTF_8), UTF_8);
  }

  /** Deletes every topic. The groups go with __consumer_offsets. */
  static String empty() throws InterruptedException {
    // A client that outlived this call would warn of stopped brokers in the tools' output.
    try (Admin admin = Admin.create(Map.of("bootstrap.servers", ADDRESS))) {
      return empty(admin);
    }
  }

  static String empty(Admin admin) throws InterruptedException {
    ListTopicsOptions all = new ListTopicsOptions().listInternal(true);
    // Each answer comes from one broker, which may be behind the others.
    for (int clean = 0, tries = 0; clean < 4; tries++) {
      if (tries == 300) return answer(1);
      try {
        Set<String> topics = admin.listTopics(all).names().get();
        if (!topics.isEmpty()) admin.deleteTopics(topics).all().get();
        clean = topics.isEmpty() && admin.listGroups().all().get().isEmpty() ? clean + 1 : 0;
      } catch (ExecutionException e) {
        System.err.println(e.getCause());
        clean = 0;
      }
      Thread.sleep(50);
    }
    return answer(0);
  }

  /** One run of a tool, from its main method to its shutdown hooks. */
  static class Call {
    final List<Runnable> hooks = new ArrayList<>();
    String answer;

    String run(List<String> words) throws ReflectiveOperationException {
      List<String> args = new ArrayList<>(words.subList(2, words.size()));
      if (!args.contains("--bootstrap-server")) args.addAll(0, List.of("--bootstrap-server", ADDRESS));
      System.setIn(new ByteArrayInputStream(words.get(1).getBytes(UTF_8)));
      Exit.setShutdownHookAdder((name, hook) -> hooks.add(hook));
      Exit.setExitProcedure((status, message) -> {
        end(status);
        throw new Error("exit");
      });
      try {
        Class.forName(classes.get(words.get(0))).getMethod("main", String[].class)
            .invoke(null, (Object) args.toArray(String[]::new));
        end(0);
      } catch (InvocationTargetException e) {
        System.err.print("Exception in thread \"main\" ");
        e.getCause().printStackTrace();
        end(1);
      }
      return answer;
    }

    /** Only the first end counts: a real JVM would be gone after it. */
    void end(int status) {
      if (answer != null) return;
      hooks.forEach(Runnable::run);
      answer = answer(status);
    }
  }
}
