// The fields, as a tree that opens out. Arrow keys move in it, as in a file manager's.

import { byId, make } from "../dom";
import { t } from "../language";
import type { Row } from "../types/debugger";

export class Tree {
  /** The paths of the rows that are not as they began: groups open, and all else shut. */
  readonly toggled = new Set<string>();
  private rows: Row[] = [];
  private current = "";
  private list = byId("fields");

  constructor(
    private ontoggle: () => void,
    private onchoose: (row: Row) => void,
  ) {
    this.list.onkeydown = (event) => {
      if (this.key(event.key)) event.preventDefault();
    };
  }

  show(rows: Row[]) {
    const hadFocus = this.list.contains(document.activeElement);
    this.rows = rows;
    const current = rows.find((row) => row.path === this.current) ?? rows[0];
    this.list.replaceChildren(...rows.map((row) => this.item(row, row === current)));
    if (hadFocus) this.focus(rows.indexOf(current));
  }

  private item(row: Row, isCurrent: boolean) {
    const twist = make(
      "i",
      { ariaHidden: "true" },
      { true: "▾", false: "▸", null: "" }[`${row.open}`],
    );
    const item = make(
      "li",
      {
        role: "treeitem",
        ariaLevel: `${row.level + 1}`,
        ariaExpanded: row.open === null ? null : `${row.open}`,
        tabIndex: isCurrent ? 0 : -1,
        className: row.level ? (row.changed ? "changed" : "") : "group",
        title: row.level ? `${row.text}\n${t("Click to find the line that last changed it")}` : "",
        onclick: ({ target }) => {
          this.current = row.path;
          if ((target === twist && row.open !== null) || !row.level) this.toggle(row);
          else this.onchoose(row);
        },
      },
      twist,
      make("b", {}, row.name),
      make("span", {}, row.text),
      ...(row.changed ? [make("span", { className: "unseen" }, ` ${t("(changed)")}`)] : []),
    );
    item.style.setProperty("--level", `${Math.max(row.level - 1, 0)}`);
    return item;
  }

  private key(key: string): boolean {
    const at = [...this.list.children].indexOf(document.activeElement as Element);
    const row = this.rows[at];
    if (!row) return false;
    this.current = row.path;
    if (key === "ArrowDown" || key === "ArrowUp") this.focus(at + (key === "ArrowUp" ? -1 : 1));
    else if (key === (row.open ? "ArrowLeft" : "ArrowRight") && row.open !== null) this.toggle(row);
    else if (key === "Enter" || key === " ") row.level ? this.onchoose(row) : this.toggle(row);
    else return key.startsWith("Arrow");
    return true;
  }

  private focus(at: number) {
    const item = this.list.children[at] as HTMLElement | undefined;
    if (!item) return;
    for (const child of this.list.children)
      (child as HTMLElement).tabIndex = child === item ? 0 : -1;
    this.current = this.rows[at].path;
    item.focus();
  }

  private toggle({ path }: Row) {
    if (!this.toggled.delete(path)) this.toggled.add(path);
    this.ontoggle();
  }
}
