// Voila says nothing when a page loses its kernel: the controls just stop answering.
async function t13WatchKernel() {
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  if (!kernelId || document.hidden) return;
  // JupyterHub wants this header even on a GET.
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
  const answer = await fetch(`${baseUrl}api/kernels/${kernelId}?no_track_activity=1`, { headers }).catch(() => null);
  document.getElementById("t13-ended")?.remove();
  if (answer?.ok) return;
  const why = answer ? "This page has been closed on the server, perhaps because it lay unused." : "The server is not answering.";
  document.body.insertAdjacentHTML("beforeend", `<p id="t13-ended" role="alert">${why} <a href="">Reload to carry on</a></p>`);
}
setInterval(t13WatchKernel, 10_000);
document.addEventListener("visibilitychange", t13WatchKernel);
