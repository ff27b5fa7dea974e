/** What a script wrote, and its exit status. */
export interface KafkaRunResult {
  stdout: string;
  stderr: string;
  /** The playground's own remarks, in the element's language. */
  notes: string[];
  code: number;
}

/** Which script an event is about. */
export interface KafkaScriptDetail {
  /** The script's `name=`, or "". */
  name: string;
  /** A hash of the script's text, which tells scripts apart that have no name. */
  id: string;
}

/** The number of steps done has changed. */
export interface KafkaStepDetail extends KafkaScriptDetail {
  step: number;
  steps: number;
}

/** A goal, an answer or a drill has come to be met, or has ceased to. They are numbered through all stages. */
export interface KafkaGoalDetail extends KafkaScriptDetail {
  goal: number;
  goals: number;
  text: string;
  met: boolean;
}

/** The whole exercise is solved for the first time or, without one, the last step has ended. */
export interface KafkaCompleteDetail extends KafkaScriptDetail {
  /** How many hints the reader saw. */
  hints: number;
  /** Whether the reader saw the solution. */
  solution: boolean;
}

/** `<kafka-playground>`, which kafka-playground.js defines. */
export interface KafkaPlaygroundElement extends HTMLElement {
  /**
   * Resolves once the playground takes input, or rejects with why it cannot.
   * Reading it starts the element, even off screen.
   */
  readonly ready: Promise<void>;
  /** Whether the clock moves only while a command needs it. */
  paused: boolean;
  /** Runs a script at full speed, after any earlier ones. All calls share one shell. */
  run(script: string): Promise<KafkaRunResult>;
  /** The address of the main page in this state, once earlier calls of run have ended. */
  link(): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "kafka-playground": KafkaPlaygroundElement;
  }

  /** The events bubble, and cross shadow roots. */
  interface GlobalEventHandlersEventMap {
    "kafka-step": CustomEvent<KafkaStepDetail>;
    "kafka-goal": CustomEvent<KafkaGoalDetail>;
    "kafka-complete": CustomEvent<KafkaCompleteDetail>;
  }
}
