// The dashboard changes tasks through the JSON API, and shows a change once the server has answered.
export {};

interface Task {
  id: number;
  title: string;
  done: boolean;
}

function one<T extends HTMLElement>(selector: string, root: ParentNode = document): T {
  return root.querySelector<T>(selector)!;
}

const list = one("#tasks");
const problem = one("#problem");

/** Sends a change. When it is refused, shows why and returns null. */
async function send(method: string, path: string, body?: Partial<Task>): Promise<Response | null> {
  problem.hidden = true;
  try {
    const reply = await fetch(path, { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
    if (reply.ok) return reply;
    problem.textContent = ((await reply.json()) as { error: string }).error;
  } catch {
    problem.textContent = "The server did not answer";
  }
  problem.hidden = false;
  return null;
}

function showTotals(): void {
  one("#total").textContent = String(list.children.length);
  one("#completed").textContent = String(list.querySelectorAll(".done").length);
  one("#empty").hidden = list.children.length > 0;
}

function addRow(task: Task): void {
  const row = one("li", one<HTMLTemplateElement>("#row").content).cloneNode(true) as HTMLElement;
  const box = one<HTMLInputElement>("input", row);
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
  // Replies may come out of order.
  row.dataset.id = String(task.id);
  const later = Array.from(list.querySelectorAll("li")).find((other) => Number(other.dataset.id) > task.id);
  list.insertBefore(row, later ?? null);
}

one("#new-task").addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = one<HTMLInputElement>("#new-task input");
  const title = field.value;
  field.value = "";
  const reply = await send("POST", "/api/tasks", { title });
  if (reply) addRow((await reply.json()) as Task);
  showTotals();
});

(JSON.parse(one("#saved").textContent!) as Task[] | null)?.forEach(addRow);
showTotals();
