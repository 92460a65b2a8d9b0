// A cookie now stands for the token, so keep it out of the history and of copied links.
if (/[?&]token=/.test(location.search)) {
  const address = new URL(location.href);
  address.searchParams.delete("token");
  history.replaceState(null, "", address);
}
