"""Keeping an address that rolls from rolling again when the page is reloaded."""

import anywidget


class RolledAddress(anywidget.AnyWidget):
    """Takes `roll` out of the page's address as soon as it is made. It shows nothing."""

    _esm = """
    function initialize() {
      const address = new URL(location);
      address.searchParams.delete("roll");
      history.replaceState(history.state, "", address);
    }
    export default { initialize, render() {} };
    """
