// Every shortcut presses the element that has it in data-key, so a page offers exactly the keys that it shows.
"use strict";

const CHORD_MILLISECONDS = 1500;
const DOUBLE_CLICK_MILLISECONDS = 600;
const all = (selector) => [...document.querySelectorAll(selector)];
let chordBegun = -Infinity;
let submitted = false;

function moveAlongRows(step) {
  const rows = all("[data-row]");
  rows[Math.max(0, Math.min(rows.length - 1, rows.indexOf(document.activeElement) + step))]?.focus();
}

document.addEventListener("keydown", (event) => {
  const field = event.target.closest("input, textarea, select");
  const inDialog = document.querySelector("dialog[open]");
  if (field && event.key === "Enter" && (event.ctrlKey || event.metaKey)) return field.form.requestSubmit();
  if (field && event.key === "Escape" && !inDialog) return field.blur();
  if (field || inDialog || event.ctrlKey || event.metaKey || event.altKey) return;
  // Where questions are typed, no letter is a shortcut, wherever the focus has gone.
  const box = document.querySelector("[data-takes-typing]");
  if (box) return void (/^\S$/u.test(event.key) && box.focus());

  const key = event.timeStamp - chordBegun < CHORD_MILLISECONDS ? `g ${event.key}` : event.key;
  chordBegun = key === "g" ? event.timeStamp : -Infinity;
  const target = all("[data-key]").find((element) => element.dataset.key === (key === "/" ? "f" : key));
  if (target?.matches("input")) {
    event.preventDefault();
    target.select();
  } else if (target) {
    event.preventDefault();
    // A key that is held down must not settle one item after another.
    if (!event.repeat || target.matches("a")) target.click();
  } else if (key === "j" || key === "k") {
    moveAlongRows(key === "j" ? 1 : -1);
  }
});

document.addEventListener("click", (event) => {
  const data = event.target.closest("button")?.dataset ?? {};
  if ("opens" in data) document.getElementById(data.opens).showModal();
  if ("closes" in data) event.target.closest("dialog").close();
});

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.mostBytes) return;
  target.setCustomValidity(target.files[0]?.size > Number(target.dataset.mostBytes) ? target.dataset.tooLarge : "");
  target.reportValidity();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.dataset.calls) {
    event.preventDefault();
    callApi(form);
  } else if (form.method === "post") {
    if (submitted) event.preventDefault();
    submitted = true;
    event.submitter?.setAttribute("aria-busy", "true");
    setTimeout(() => (submitted = false), 10_000); // In case the navigation is stopped.
  }
});

async function callApi(form) {
  const [output, button] = [form.querySelector("pre"), form.querySelector("button")];
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  // A quick reply may come between the two presses of a double click.
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MILLISECONDS));
  try {
    const response = await fetch(form.dataset.calls, {
      method: "POST",
      headers: { Authorization: `Bearer ${form.elements.key.value.trim()}`, "Content-Type": "application/json" },
      body: form.elements.body.value,
    });
    output.textContent = `${response.status}\n${JSON.stringify(await response.json(), null, 2)}`;
  } catch (error) {
    output.textContent = `The call failed: ${error.message}`;
  }
  await pause;
  button.ariaBusy = null;
}

function reveal() {
  // On a phone, the queue's list and the branches that were found lie below the item.
  const isPhone = matchMedia("(max-width: 860px)").matches;
  if (isPhone && document.querySelector(".panes")) return document.querySelector("[data-found]")?.scrollIntoView();
  const wanted = document.querySelector("[data-reveal]") ?? all(".document mark").at(-1);
  if (!wanted) return;
  const box = wanted.getBoundingClientRect();
  const inView = box.top > 0 && box.bottom < innerHeight * 0.8;
  wanted.scrollIntoView({ block: inView ? "nearest" : "center", inline: "nearest" });
}

addEventListener("pageshow", () => {
  submitted = false;
  all("[aria-busy]").forEach((button) => (button.ariaBusy = null));
});
// So that the arrow keys and the space bar scroll what is being read.
if (!document.querySelector("[autofocus]")) all("[tabindex='-1']").at(-1).focus({ preventScroll: true });
reveal();
