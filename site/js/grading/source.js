// One of the page's two inputs: a text that is pasted, or files that are picked or dropped.
import { create } from "../dom.js";
import { byId } from "../words.js";
import { say } from "./text.js";

/** @import {WorkerFile} from "../worker/calls.js" */

export class Source {
  /** @type {File[]} They take the place of the text, which stays. */
  #files = [];
  #section;
  #field;
  #maxBytes;

  /**
   * @param {string} id That of its section.
   * @param {() => void} changed
   */
  constructor(id, changed) {
    this.#section = byId(id);
    this.#field = /** @type {HTMLTextAreaElement} */ (this.#part("textarea"));
    this.#maxBytes = Number(this.#section.dataset.maxBytes);
    const picker = /** @type {HTMLInputElement} */ (this.#part("[type=file]"));
    /** @param {Iterable<File>} files */
    const take = (files) => {
      this.#files = [...files].slice(0, picker.multiple ? undefined : 1);
      picker.value = ""; // The same file can then be picked again, once it is mended.
      this.#showFiles();
      changed();
    };
    this.#field.oninput = changed;
    picker.onchange = () => take(picker.files ?? []);
    this.#part(".pick").onclick = () => picker.click();
    this.#part(".picked button").onclick = () => {
      take([]);
      this.#field.focus();
    };
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      this.#section.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") take(event.dataTransfer.files);
      });
    }
  }

  get isEmpty() {
    return this.#files.length === 0 && this.#field.value.trim() === "";
  }

  /**
   * Gives bytes, so that the worker decodes them just as kplay does.
   * @returns {Promise<WorkerFile[]>}
   */
  async read() {
    const files = this.#files.length > 0 ? this.#files : [new File([this.#field.value], "pasted")];
    if (files.reduce((sum, file) => sum + file.size, 0) > this.#maxBytes) {
      throw new Error(say("grading.large", this.#maxBytes >> 20));
    }
    return Promise.all(files.map(async (file) => ({ name: file.name, bytes: await toBase64(file) })));
  }

  /**
   * Says what was found, and what is wrong.
   * @param {string} found
   * @param {string[]} [problems]
   */
  report(found, problems = []) {
    const lines = problems.map((textContent) => create("p", { className: "trouble", textContent }));
    if (found) lines.unshift(create("p", { textContent: found }));
    this.#part(".report").replaceChildren(...lines);
  }

  #showFiles() {
    this.#field.hidden = this.#files.length > 0;
    this.#part(".picked").hidden = this.#files.length === 0;
    this.#part(".picked p").textContent = this.#files.map((file) => file.name).join(", ");
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#section.querySelector(selector));
  }
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function toBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(say("grading.unreadable", file.name)));
    reader.readAsDataURL(file);
  });
}
