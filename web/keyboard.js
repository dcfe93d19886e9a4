// A touch screen's keyboard. It comes up only for a real field, so an unseen one lies where the
// game's is, and each change to it reaches the game as Backspaces, text and Enters.

/** What the field starts with, so that Backspace always has something to delete. */
const PADDING = " ".repeat(16);

export class Keyboard {
  #field = document.createElement("textarea");
  #known = PADDING;
  #wanted = false;
  #game;

  /** @param {{press(code: string): void, type(text: string): void}} game */
  constructor(game) {
    this.#game = game;
    const field = this.#field;
    field.id = "typing";
    field.tabIndex = -1;
    field.spellcheck = false;
    field.ariaLabel = "Type here";
    for (const help of ["autocapitalize", "autocomplete", "autocorrect"]) {
      field.setAttribute(help, "off");
    }
    field.addEventListener("input", (event) => {
      this.#passOn();
      if (!(/** @type {InputEvent} */ (event).isComposing) && !field.value.startsWith(PADDING)) {
        this.#clear();
      }
    });
    document.body.append(field);
  }

  /**
   * The browser scrolls to keep this place clear of the keyboard.
   * @param {boolean} wanted
   * @param {number} x
   * @param {number} y
   */
  want(wanted, x, y) {
    this.#wanted = wanted;
    if (wanted) {
      this.#field.style.left = `${x}px`;
      this.#field.style.top = `${y}px`;
    } else {
      this.#field.blur();
    }
  }

  /** Call as a finger lifts. It may have moved the game's caret, so any word under way ends. */
  offer() {
    if (this.#wanted) {
      this.#clear();
      this.#field.focus();
    }
  }

  #clear() {
    this.#known = this.#field.value = PADDING;
    this.#field.setSelectionRange(PADDING.length, PADDING.length);
  }

  /** A keyboard may rewrite the word under way, so the whole is compared. */
  #passOn() {
    const [before, after] = [[...this.#known], [...this.#field.value]];
    this.#known = this.#field.value;
    let same = 0;
    while (same < before.length && before[same] === after[same]) {
      same++;
    }
    before.slice(same).forEach(() => this.#game.press("Backspace"));
    for (const piece of after.slice(same).join("").split(/(\n)/)) {
      if (piece === "\n") {
        this.#game.press("Enter");
      } else if (piece) {
        this.#game.type(piece);
      }
    }
  }
}
