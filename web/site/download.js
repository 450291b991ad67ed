// Asks for the program before any module has come. It is written into the page, and `program.js` takes the answer.

{
  const download = fetch(document.currentScript?.dataset.program ?? "");
  // Whoever takes it reports a failure.
  download.catch(() => undefined);
  Object.assign(window, { switchbackDownload: download });
}
