// A lesson's page: says that Python is starting, and saves each widget as its still picture.

import { application, pythonStarted, seconds, trouble } from "./python.js";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

/** What `keep_stills` in lessons.py does on a server. A live view would not outlast the page. */
function keepStills(notebook) {
  for (const { data } of notebook.cells.flatMap((cell) => cell.outputs ?? [])) {
    if (data?.["text/html"]) delete data[WIDGET_VIEW];
  }
}

const banner = document.createElement("p");
banner.id = "starting";
banner.style.cssText = `position: fixed; inset: auto 0 0; z-index: 10000; margin: 0; padding: 10px;
  background: #263c48; color: #fff; font: 15px system-ui, sans-serif; text-align: center`;
const show = () => (banner.textContent = trouble() || `Python is starting (${seconds()} s). You can read on.`);
const timer = setInterval(show, 500);
show();
document.body.append(banner);

const app = await application();
const { contents } = app.serviceManager;
const save = contents.save.bind(contents);
contents.save = (path, model) => {
  if (model?.type === "notebook" && model.content?.cells) keepStills(model.content);
  return save(path, model);
};

await pythonStarted();
clearInterval(timer);
banner.remove();
