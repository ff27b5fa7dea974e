// The Embed page's words, in the reader's language.
import { messages as embedding } from "build:text/embedding";
import { messages as link } from "build:text/link";
import { wordsOf } from "../words.js";

export const { say, translate } = wordsOf({ embedding, link });

export const example = () => `#!kafka view=log,terminal
kafka-topics.sh --bootstrap-server localhost:9092 \\
  --create --topic orders --partitions 3
#: start

# ${say("embedding.example.caption")}
#: ask ${say("embedding.example.ask")}
sim produce --topic orders --entities 1 --count 3
#: then ${say("embedding.example.then")}

#: goal partitions orders = 6 | ${say("embedding.example.goal")}
#: hint ${say("embedding.example.hint")}
#: solution
kafka-topics.sh --bootstrap-server localhost:9092 \\
  --alter --topic orders --partitions 6
`;
