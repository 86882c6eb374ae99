"use strict";
(() => {
  // client/dashboard.ts
  function one(selector, root = document) {
    return root.querySelector(selector);
  }
  var list = one("#tasks");
  var problem = one("#problem");
  async function send(method, path, body) {
    problem.hidden = true;
    try {
      const reply = await fetch(path, { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
      if (reply.ok) return reply;
      problem.textContent = (await reply.json()).error;
    } catch {
      problem.textContent = "The server did not answer";
    }
    problem.hidden = false;
    return null;
  }
  function showTotals() {
    one("#total").textContent = String(list.children.length);
    one("#completed").textContent = String(list.querySelectorAll(".done").length);
    one("#empty").hidden = list.children.length > 0;
  }
  function addRow(task) {
    const row = one("li", one("#row").content).cloneNode(true);
    const box = one("input", row);
    const path = `/api/tasks/${task.id}`;
    one("span", row).textContent = task.title || "(empty title)";
    box.checked = row.classList.toggle("done", task.done);
    box.addEventListener("change", async () => {
      const done = box.checked;
      if (await send("PATCH", path, { done })) row.classList.toggle("done", done);
      else box.checked = !done;
      showTotals();
    });
    one("button", row).addEventListener("click", async () => {
      if (await send("DELETE", path)) row.remove();
      showTotals();
    });
    row.dataset.id = String(task.id);
    const later = Array.from(list.querySelectorAll("li")).find((other) => Number(other.dataset.id) > task.id);
    list.insertBefore(row, later ?? null);
  }
  one("#new-task").addEventListener("submit", async (event) => {
    event.preventDefault();
    const field = one("#new-task input");
    const title = field.value;
    field.value = "";
    const reply = await send("POST", "/api/tasks", { title });
    if (reply) addRow(await reply.json());
    showTotals();
  });
  JSON.parse(one("#saved").textContent)?.forEach(addRow);
  showTotals();
})();
