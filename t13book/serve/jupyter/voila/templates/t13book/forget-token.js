// Cookies now stand for these secrets, so keep them out of the history and of copied links.
if (/[?&](token|host)=/.test(location.search)) {
  const address = new URL(location.href);
  address.searchParams.delete("token");
  address.searchParams.delete("host");
  history.replaceState(null, "", address);
}
