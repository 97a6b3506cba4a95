// Starts `baccarat-spec lsp` for .bac files. The server does everything else.
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = (context) => {
  const command = workspace.getConfiguration("baccarat-spec").get("path");
  // A used file may change on disk without being open.
  const fileEvents = workspace.createFileSystemWatcher("**/*.bac");
  context.subscriptions.push(fileEvents);
  client = new LanguageClient(
    "baccarat-spec",
    "Baccarat variants",
    { command, args: ["lsp"] },
    { documentSelector: [{ language: "bac" }], synchronize: { fileEvents } },
  );
  return client.start();
};

exports.deactivate = () => client?.stop();
